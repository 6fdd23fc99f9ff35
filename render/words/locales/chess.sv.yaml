chess.name: "Schack"
chess.command: "schack"
chess.about: "Schack för två, med alla regler"
chess.option.side.name: "färg"
chess.option.side.about: "Vilken färg du spelar (standard: slumpad)"
chess.option.side.white: "Vit för värden"
chess.option.side.black: "Svart för värden"
chess.option.side.random: "Slumpad"
chess.option.fen.name: "fen"
chess.option.fen.about: "En startställning, skriven som FEN. Ett sådant parti rankas inte"

chess.side.white: "Vit"
chess.side.black: "Svart"
# The letters of pawn, knight, bishop, rook, queen and king, in that order.
chess.letters: "BSLTDK"
chess.piece.pawn: "bonde"
chess.piece.knight: "springare"
chess.piece.bishop: "löpare"
chess.piece.rook: "torn"
chess.piece.queen: "dam"
chess.piece.king: "kung"
chess.pieces.pawn: "bönder"
chess.pieces.knight: "springare"
chess.pieces.bishop: "löpare"
chess.pieces.rook: "torn"
chess.pieces.queen: "damer"
chess.the.pawn: "bonden"
chess.the.knight: "springaren"
chess.the.bishop: "löparen"
chess.the.rook: "tornet"
chess.the.queen: "damen"
chess.the.king: "kungen"

chess.event.move: "{{.Name}} spelade **{{.Move}}**: {{.Piece}} från {{.From}} till {{.To}}."
chess.event.capture: "{{.Name}} spelade **{{.Move}}**: {{.Piece}} från {{.From}} slog {{.Victim}} på {{.To}}."
chess.event.en_passant: "{{.Name}} spelade **{{.Move}}**: bonden gick från {{.From}} till {{.To}} och slog en bonde en passant."
chess.event.castle_short: "{{.Name}} gjorde kort rockad (**{{.Move}}**)."
chess.event.castle_long: "{{.Name}} gjorde lång rockad (**{{.Move}}**)."
chess.event.promotion: "Bonden förvandlades till {{.Piece}}."
chess.event.check: "{{.Name}} står i **schack**."
chess.event.claim: "{{.Name}} krävde remi {{.Reason}}."

chess.reason.checkmate: "genom schack matt"
chess.reason.stalemate: "genom patt"
chess.reason.insufficient: "genom otillräckligt material"
chess.reason.threefold: "genom trefaldig upprepning"
chess.reason.fivefold: "genom femfaldig upprepning"
chess.reason.fifty: "enligt femtiodragsregeln"
chess.reason.seventyfive: "enligt sjuttiofemdragsregeln"
chess.result.won: "{{.Side}} vinner {{.Reason}}"
chess.result.won_on_time: "{{.Side}} vinner på tid"
chess.result.resigned: "{{.Loser}} gav upp: {{.Side}} vinner"
chess.result.drawn: "Remi {{.Reason}}"
chess.result.agreed: "Remi enligt överenskommelse"
chess.result.drawn_on_time: "Remi: tiden slut, men matt är omöjligt"

chess.status.choose: "Välj en pjäs i menyn och sedan en ruta."
chess.status.claim: "Den som är vid draget kan kräva remi {{.Reason}}, eller välja en pjäs och spela vidare."
chess.status.drawn_on_time: "Tiden tog slut, men motståndaren har för lite kvar för att sätta matt, så partiet är remi."
chess.menu.piece: "Välj en pjäs att flytta"
chess.menu.to: "till"
chess.menu.squares: "Rutorna {{.First}} till {{.Last}}"
chess.button.back: "Tillbaka"
chess.button.claim: "Kräv remi"
chess.notation.claim: "kräv remi"
chess.panel.piece: "Vilken pjäs vill du flytta?"
chess.panel.square: "Vart ska {{.Piece}} på {{.Square}} gå?"
chess.panel.reach: "{{.Piece}} på {{.Square}} kan gå till {{.Squares}}."
chess.panel.promotion: "Vad ska bonden bli på {{.Square}}?"
chess.label.move: "{{.Piece}} {{.From}} till {{.To}}"
chess.label.takes: "slår {{.Piece}}"
chess.label.takes_en_passant: "slår en passant"
chess.label.becomes: "blir {{.Piece}}"
chess.label.castle_short: "kort rockad"
chess.label.castle_long: "lång rockad"

chess.text.board: "Schackbräde."
chess.text.turn: "Drag {{.Number}}. {{.Side}} är vid draget."
chess.text.last: "Senaste drag: {{.Move}}, från {{.From}} till {{.To}}."
chess.text.check: "Kungen på {{.Square}} står i schack."
chess.text.captured: "{{.Side}} har slagit {{.Pieces}}."
chess.text.ahead: "{{.Side}} leder med {{.Points}} i material."
chess.text.castle_both: "{{.Side}} har kvar rätten till både kort och lång rockad."
chess.text.castle_short: "{{.Side}} har kvar rätten till kort rockad."
chess.text.castle_long: "{{.Side}} har kvar rätten till lång rockad."
chess.text.en_passant: "En bonde kan slå en passant på {{.Square}}."
chess.text.legend: "Samma ställning i diagramform, med vita pjäser som versaler:"

chess.refuse.unreadable: "Det går inte att läsa som ett schackdrag. Skriv till exempel `e4`, `Sf3`, `g1f3` eller `O-O`, eller använd menyn vid brädet."
chess.refuse.no_such_capture: "Det går inte att slå {{.Piece}} på det sättet."
chess.refuse.nothing_takes: "Ingen av dina pjäser kan slå på {{.Square}}."
chess.refuse.fen_link: "Länken innehåller ingen ställning. Kopiera FEN-koden från sidan, eller använd en länk till ett analysbräde."
chess.refuse.ambiguous: "Det passar in på mer än ett drag. Vilket menar du?"
chess.refuse.promotion_needed: "Bonden når sista raden. Vad ska den bli?"
chess.refuse.no_promotion: "Bara en bonde som når sista raden blir en ny pjäs. Utelämna den nya pjäsen."
chess.refuse.no_claim: "Du kan inte kräva remi nu. Det kräver samma ställning tre gånger, eller femtio drag var utan slag eller bondedrag. Du kan erbjuda remi i stället."
chess.refuse.no_piece: "Du saknar {{.Piece}} på brädet. Flytta en annan pjäs."
chess.refuse.no_piece_there: "Du saknar {{.Piece}} på {{.From}}. Se efter var pjäsen står, eller ange bara pjäsen och målrutan."
chess.refuse.empty_square: "Det står ingen pjäs på {{.Square}}. Börja med rutan där din pjäs står."
chess.refuse.not_yours: "Pjäsen på {{.Square}} är motståndarens. Flytta en av dina egna."
chess.refuse.own_piece: "Din egen pjäs står på {{.Square}}. Välj en tom ruta, eller en där motståndaren står."
chess.refuse.cannot_reach: "Du kan inte nå {{.Square}} med {{.Piece}} i ett drag. Menyn vid brädet visar vart varje pjäs kan gå."
chess.refuse.blocked: "Du kommer inte dit med {{.Piece}}: pjäsen på {{.Square}} står i vägen. Stanna tidigare, eller gör vägen fri först."
chess.refuse.pawn_blocked: "Pjäsen på {{.Square}} spärrar din bonde. En bonde går rakt fram bara över tomma rutor, och slår snett framåt."
chess.refuse.pawn_no_capture: "Det finns inget att slå på {{.Square}}. En bonde går snett bara när den slår, annars rakt fram."
chess.refuse.en_passant_late: "En bonde kan slås en passant bara direkt efter sitt dubbelsteg. Välj ett annat drag."
chess.refuse.pinned: "Din kung skulle stå i schack: pjäsen på {{.Square}} ({{.Piece}}) är bunden och måste fortsätta skydda kungen. Välj ett annat drag."
chess.refuse.in_check: "Din kung skulle fortfarande stå i schack. Flytta kungen, slå angriparen eller ställ en pjäs emellan."
chess.refuse.king_attacked: "Din kung skulle stå i schack på {{.Square}}. Den får bara gå till en ruta som inte är hotad."
chess.refuse.castle_rights: "Du kan inte göra rockad åt det hållet. Varken kungen eller tornet får ha flyttats."
chess.refuse.castle_blocked: "Du kan inte göra rockad när det står en pjäs på {{.Square}}. Rutorna mellan kung och torn måste vara tomma."
chess.refuse.castle_in_check: "Du kan inte göra rockad när du står i schack. Flytta kungen ett steg, slå angriparen eller ställ en pjäs emellan."
chess.refuse.castle_through_check: "Din kung skulle passera {{.Square}}, som är hotad. Du kan göra rockad när hotet är borta."
chess.refuse.fen_fields: "En FEN-kod har upp till sex delar med mellanslag emellan, som `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`."
chess.refuse.fen_ranks: "FEN-koden måste ange åtta rader, med `/` emellan."
chess.refuse.fen_rank: "Rad {{.Rank}} i FEN-koden måste bli åtta rutor."
chess.refuse.fen_letter: "”{{.Letter}}” i FEN-koden är ingen pjäs. Använd `KQRBNP` för vit, `kqrbnp` för svart och 1 till 8 för tomma rutor."
chess.refuse.fen_turn: "FEN-kodens andra del anger vem som är vid draget, och måste vara `w` eller `b`."
chess.refuse.fen_castling: "FEN-kodens tredje del anger rätten till rockad, och måste vara `-` eller några av bokstäverna `KQkq`."
chess.refuse.fen_castling_pieces: "Rockadrätten {{.Letter}} kräver att kungen och tornet står på sina startrutor. Ställ dem där, eller ta bort bokstaven."
chess.refuse.fen_en_passant: "FEN-kodens fjärde del måste vara `-`, eller rutan som en bonde just har passerat med ett dubbelsteg."
chess.refuse.fen_counters: "FEN-kodens två sista delar måste vara tal från 0 till {{.Max}}. De kan också utelämnas."
chess.refuse.fen_kings: "{{.Side}} måste ha exakt en kung i FEN-koden."
chess.refuse.fen_pawn: "FEN-koden har en bonde på {{.Square}}. Bönder kan bara stå på raderna 2 till 7."
chess.refuse.fen_too_many: "{{.Side}} har för många pjäser i FEN-koden. Högst 16 är tillåtna, varav högst 8 bönder."
chess.refuse.fen_check: "{{.Side}} står i schack i FEN-koden men är inte vid draget. Ändra vem som drar, eller ta bort schacken."
chess.refuse.fen_over: "Partiet skulle redan vara slut i den ställningen. Välj en som går att spela vidare från."

chess.lesson.goal.title: "Målet"
chess.lesson.goal.text: |-
  Två spelare turas om att flytta en pjäs, och vit börjar. En pjäs slår en av motståndarens genom att gå till dess ruta.

  En kung som är hotad står i **schack**. Spelaren måste svara direkt: flytta kungen, slå angriparen eller ställa en pjäs emellan. Inget drag får lämna den egna kungen i schack.

  Finns det inget svar är det **schack matt**, och angriparen vinner. Du vinner också om motståndaren ger upp eller överskrider tiden.

  En ruta har namn efter sin linje, a till h, och sin rad, 1 till 8.
chess.lesson.goal.alt: "Utgångsställningen. På rad 1, från a till h, har vit torn, springare, löpare, dam, kung, löpare, springare och torn, med åtta bönder på rad 2. Svart har samma pjäser på raderna 8 och 7."
chess.lesson.pieces.title: "Så går pjäserna"
chess.lesson.pieces.text: |-
  - **Kung** (K): en ruta åt valfritt håll.
  - **Dam** (D, värde 9): hur långt som helst, rakt eller diagonalt.
  - **Torn** (T, värde 5): hur långt som helst, rakt.
  - **Löpare** (L, värde 3): hur långt som helst, diagonalt.
  - **Springare** (S, värde 3): två rutor rakt och en åt sidan, som på bilden. Bara springaren hoppar över andra pjäser.
  - **Bonde** (värde 1): en ruta framåt, eller två från sin startruta. Den slår en ruta snett framåt, aldrig rakt fram.

  Vid varje namn visas pjäserna som spelaren har slagit. Ett tal som +3 anger hur mycket mer spelarens pjäser på brädet är värda.
chess.lesson.pieces.alt: "En vit springare på e4 kan gå till c3, c5, d6, g3 och g5, eller slå den svarta bonden på f6. Egna bönder står på d2 och f2."
chess.lesson.special.title: "Tre specialdrag"
chess.lesson.special.text: |-
  **Rockad.** Kungen går två rutor mot ett torn, som på bilden, och tornet ställs på rutan som kungen passerade. Ingen av dem får ha flyttats förut, och rutorna mellan dem måste vara tomma. Kungen får inte stå i schack, passera en hotad ruta eller hamna på en.

  **Förvandling.** En bonde som når sista raden blir dam, torn, löpare eller springare. Du väljer.

  **En passant.** När en bonde tar ett dubbelsteg och hamnar bredvid en av motståndarens bönder, får den slås som om den bara hade gått en ruta. Det är tillåtet bara i draget direkt efter.
chess.lesson.special.alt: "Vit gör kort rockad: en pil leder kungen från e1 till g1. Tornet på h1 ska till f1."
chess.lesson.draws.title: "Remi"
chess.lesson.draws.text: |-
  Partiet blir remi direkt när:
  - den som är vid draget saknar tillåtna drag men inte står i schack (**patt**, som på bilden)
  - ingen sida har pjäser nog att sätta matt
  - samma ställning uppstår för femte gången
  - båda har gjort 75 drag utan slag eller bondedrag
  - en spelares tid tar slut och motståndaren inte har pjäser nog att sätta matt
  - spelarna kommer överens om det.

  Den som är vid draget kan trycka på **Kräv remi**, eller spela vidare, när:
  - ställningen på brädet har uppstått tre gånger
  - båda har gjort 50 drag utan slag eller bondedrag.

  Ställningar är lika bara med samma sida vid draget och samma rätt till rockad och en passant.
chess.lesson.draws.alt: "Patt. Svart är vid draget och har bara kungen på h8. Vits kung på f7 och dam på g6 vaktar alla rutor runt den, men hotar den inte."
chess.lesson.playing.title: "Så gör du ett drag"
chess.lesson.playing.text: |-
  Välj en pjäs i menyn under brädet och sedan en ruta. Bara du ser ditt val tills draget är gjort. För rockad väljer du kungen.

  Eller skriv draget med `/drag`:
  - `e4`: en bonde går till e4
  - `Sf3` eller `g1f3`: springaren går till f3
  - `Lxc4`: löparen slår på c4
  - `O-O` och `O-O-O`: kort och lång rockad
  - `e8=D`: en bonde blir dam
  - `kräv remi`: du kräver remi

  De två inramade rutorna visar senaste draget, och en taggig stjärna markerar en kung i schack.
