chess.name: "Sjakk"
chess.command: "sjakk"
chess.about: "Sjakk for to, med alle regler"
chess.option.side.name: "farge"
chess.option.side.about: "Hvilken farge du spiller (standard: tilfeldig)"
chess.option.side.white: "Hvit for verten"
chess.option.side.black: "Svart for verten"
chess.option.side.random: "Tilfeldig"
chess.option.fen.name: "fen"
chess.option.fen.about: "En startstilling, skrevet som FEN. Et slikt parti rates ikke"

chess.side.white: "Hvit"
chess.side.black: "Svart"
# The letters of pawn, knight, bishop, rook, queen and king, in that order.
chess.letters: "BSLTDK"
chess.piece.pawn: "bonde"
chess.piece.knight: "springer"
chess.piece.bishop: "løper"
chess.piece.rook: "tårn"
chess.piece.queen: "dronning"
chess.piece.king: "konge"
chess.pieces.pawn: "bønder"
chess.pieces.knight: "springere"
chess.pieces.bishop: "løpere"
chess.pieces.rook: "tårn"
chess.pieces.queen: "dronninger"
chess.the.pawn: "bonden"
chess.the.knight: "springeren"
chess.the.bishop: "løperen"
chess.the.rook: "tårnet"
chess.the.queen: "dronningen"
chess.the.king: "kongen"

chess.event.move: "{{.Name}} spilte **{{.Move}}**: {{.Piece}} fra {{.From}} til {{.To}}."
chess.event.capture: "{{.Name}} spilte **{{.Move}}**: {{.Piece}} fra {{.From}} slo {{.Victim}} på {{.To}}."
chess.event.en_passant: "{{.Name}} spilte **{{.Move}}**: bonden gikk fra {{.From}} til {{.To}} og slo en bonde en passant."
chess.event.castle_short: "{{.Name}} rokerte kort (**{{.Move}}**)."
chess.event.castle_long: "{{.Name}} rokerte langt (**{{.Move}}**)."
chess.event.promotion: "Bonden ble forvandlet til {{.Piece}}."
chess.event.check: "{{.Name}} står i **sjakk**."
chess.event.claim: "{{.Name}} krevde remis {{.Reason}}."

chess.reason.checkmate: "ved sjakkmatt"
chess.reason.stalemate: "ved patt"
chess.reason.insufficient: "ved utilstrekkelig materiell"
chess.reason.threefold: "ved tre gangers gjentakelse"
chess.reason.fivefold: "ved fem gangers gjentakelse"
chess.reason.fifty: "etter femtitrekksregelen"
chess.reason.seventyfive: "etter syttifemtrekksregelen"
chess.result.won: "{{.Side}} vinner {{.Reason}}"
chess.result.won_on_time: "{{.Side}} vinner på tid"
chess.result.resigned: "{{.Loser}} ga opp: {{.Side}} vinner"
chess.result.drawn: "Remis {{.Reason}}"
chess.result.agreed: "Remis etter avtale"
chess.result.drawn_on_time: "Remis: tiden ute, men matt er umulig"

chess.status.choose: "Velg en brikke i menyen og deretter et felt."
chess.status.claim: "Den som er i trekket, kan kreve remis {{.Reason}}, eller velge en brikke og spille videre."
chess.status.drawn_on_time: "Tiden gikk ut, men motstanderen har for lite igjen til å sette matt, så partiet er remis."
chess.menu.piece: "Velg en brikke å flytte"
chess.menu.to: "til"
chess.menu.squares: "Feltene {{.First}} til {{.Last}}"
chess.button.back: "Tilbake"
chess.button.claim: "Krev remis"
chess.notation.claim: "krev remis"
chess.panel.piece: "Hvilken brikke vil du flytte?"
chess.panel.square: "Hvor skal {{.Piece}} på {{.Square}} gå?"
chess.panel.reach: "{{.Piece}} på {{.Square}} kan gå til {{.Squares}}."
chess.panel.promotion: "Hva skal bonden bli på {{.Square}}?"
chess.label.move: "{{.Piece}} {{.From}} til {{.To}}"
chess.label.takes: "slår {{.Piece}}"
chess.label.takes_en_passant: "slår en passant"
chess.label.becomes: "blir {{.Piece}}"
chess.label.castle_short: "kort rokade"
chess.label.castle_long: "lang rokade"

chess.text.board: "Sjakkbrett."
chess.text.turn: "Trekk {{.Number}}. {{.Side}} er i trekket."
chess.text.last: "Siste trekk: {{.Move}}, fra {{.From}} til {{.To}}."
chess.text.check: "Kongen på {{.Square}} står i sjakk."
chess.text.captured: "{{.Side}} har slått {{.Pieces}}."
chess.text.ahead: "{{.Side}} leder med {{.Points}} i materiell."
chess.text.castle_both: "{{.Side}} har fortsatt rett til både kort og lang rokade."
chess.text.castle_short: "{{.Side}} har fortsatt rett til kort rokade."
chess.text.castle_long: "{{.Side}} har fortsatt rett til lang rokade."
chess.text.en_passant: "En bonde kan slå en passant på {{.Square}}."
chess.text.legend: "Samme stilling i diagramform, med hvite brikker som store bokstaver:"

chess.refuse.unreadable: "Det kan ikke leses som et sjakktrekk. Skriv for eksempel `e4`, `Sf3`, `g1f3` eller `O-O`, eller bruk menyen ved brettet."
chess.refuse.no_such_capture: "Det går ikke å slå {{.Piece}} på den måten."
chess.refuse.nothing_takes: "Ingen av brikkene dine kan slå på {{.Square}}."
chess.refuse.fen_link: "Lenken inneholder ingen stilling. Kopier FEN-koden fra siden, eller bruk en lenke til et analysebrett."
chess.refuse.ambiguous: "Det passer til mer enn ett trekk. Hvilket mener du?"
chess.refuse.promotion_needed: "Bonden når siste rad. Hva skal den bli?"
chess.refuse.no_promotion: "Bare en bonde som når siste rad, blir en ny brikke. Utelat den nye brikken."
chess.refuse.no_claim: "Du kan ikke kreve remis nå. Det krever samme stilling tre ganger, eller femti trekk hver uten slag eller bondetrekk. Du kan tilby remis i stedet."
chess.refuse.no_piece: "Du mangler {{.Piece}} på brettet. Flytt en annen brikke."
chess.refuse.no_piece_there: "Du mangler {{.Piece}} på {{.From}}. Se etter hvor brikken står, eller oppgi bare brikken og målfeltet."
chess.refuse.empty_square: "Det står ingen brikke på {{.Square}}. Begynn med feltet der brikken din står."
chess.refuse.not_yours: "Brikken på {{.Square}} er motstanderens. Flytt en av dine egne."
chess.refuse.own_piece: "Din egen brikke står på {{.Square}}. Velg et tomt felt, eller et der motstanderen står."
chess.refuse.cannot_reach: "Du kan ikke nå {{.Square}} med {{.Piece}} i ett trekk. Menyen ved brettet viser hvor hver brikke kan gå."
chess.refuse.blocked: "Du kommer ikke dit med {{.Piece}}: brikken på {{.Square}} står i veien. Stopp tidligere, eller rydd veien først."
chess.refuse.pawn_blocked: "Brikken på {{.Square}} sperrer bonden din. En bonde går rett fram bare over tomme felt, og slår på skrå."
chess.refuse.pawn_no_capture: "Det er ingenting å slå på {{.Square}}. En bonde går på skrå bare når den slår, ellers rett fram."
chess.refuse.en_passant_late: "En bonde kan slås en passant bare rett etter dobbeltsteget sitt. Velg et annet trekk."
chess.refuse.pinned: "Kongen din ville stått i sjakk: brikken på {{.Square}} ({{.Piece}}) er bundet og må fortsette å skjerme kongen. Velg et annet trekk."
chess.refuse.in_check: "Kongen din ville fortsatt stått i sjakk. Flytt kongen, slå angriperen eller sett en brikke imellom."
chess.refuse.king_attacked: "Kongen din ville stått i sjakk på {{.Square}}. Den kan bare gå til et felt som ikke er truet."
chess.refuse.castle_rights: "Du kan ikke rokere til den siden. Verken kongen eller tårnet kan ha vært flyttet."
chess.refuse.castle_blocked: "Du kan ikke rokere når det står en brikke på {{.Square}}. Feltene mellom konge og tårn må være tomme."
chess.refuse.castle_in_check: "Du kan ikke rokere når du står i sjakk. Flytt kongen ett steg, slå angriperen eller sett en brikke imellom."
chess.refuse.castle_through_check: "Kongen din ville passert {{.Square}}, som er truet. Du kan rokere når trusselen er borte."
chess.refuse.fen_fields: "En FEN-kode har opptil seks deler, skilt med mellomrom, som `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`."
chess.refuse.fen_ranks: "FEN-koden må oppgi åtte rader, med `/` imellom."
chess.refuse.fen_rank: "Rad {{.Rank}} i FEN-koden må bli åtte felt."
chess.refuse.fen_letter: "«{{.Letter}}» i FEN-koden er ingen brikke. Bruk `KQRBNP` for hvit, `kqrbnp` for svart og 1 til 8 for tomme felt."
chess.refuse.fen_turn: "Andre del av FEN-koden sier hvem som er i trekket, og må være `w` eller `b`."
chess.refuse.fen_castling: "Tredje del av FEN-koden oppgir retten til rokade, og må være `-` eller noen av bokstavene `KQkq`."
chess.refuse.fen_castling_pieces: "Rokaderetten {{.Letter}} krever at kongen og tårnet står på startfeltene sine. Sett dem der, eller fjern bokstaven."
chess.refuse.fen_en_passant: "Fjerde del av FEN-koden må være `-`, eller feltet som en bonde nettopp har passert med et dobbeltsteg."
chess.refuse.fen_counters: "De to siste delene av FEN-koden må være tall fra 0 til {{.Max}}. De kan også utelates."
chess.refuse.fen_kings: "{{.Side}} må ha nøyaktig én konge i FEN-koden."
chess.refuse.fen_pawn: "FEN-koden har en bonde på {{.Square}}. Bønder kan bare stå på radene 2 til 7."
chess.refuse.fen_too_many: "{{.Side}} har for mange brikker i FEN-koden. Høyst 16 er tillatt, og høyst 8 av dem bønder."
chess.refuse.fen_check: "{{.Side}} står i sjakk i FEN-koden, men er ikke i trekket. Endre hvem som trekker, eller fjern sjakken."
chess.refuse.fen_over: "Partiet ville allerede vært slutt i den stillingen. Velg en som det går an å spille videre fra."

chess.lesson.goal.title: "Målet"
chess.lesson.goal.text: |-
  To spillere flytter én brikke hver sin gang, og hvit begynner. En brikke slår en av motstanderens ved å gå til feltet der den står.

  En konge som er truet, står i **sjakk**. Spilleren må svare straks: flytte kongen, slå angriperen eller sette en brikke imellom. Ingen trekk kan etterlate egen konge i sjakk.

  Finnes det ikke noe svar, er det **sjakkmatt**, og angriperen vinner. Du vinner også hvis motstanderen gir opp eller går tom for tid.

  Et felt har navn etter linjen, a til h, og raden, 1 til 8.
chess.lesson.goal.alt: "Utgangsstillingen. På rad 1, fra a til h, har hvit tårn, springer, løper, dronning, konge, løper, springer og tårn, med åtte bønder på rad 2. Svart har de samme brikkene på radene 8 og 7."
chess.lesson.pieces.title: "Slik går brikkene"
chess.lesson.pieces.text: |-
  - **Konge** (K): ett felt i valgfri retning.
  - **Dronning** (D, verdi 9): så langt den vil, rett eller diagonalt.
  - **Tårn** (T, verdi 5): så langt det vil, rett.
  - **Løper** (L, verdi 3): så langt den vil, diagonalt.
  - **Springer** (S, verdi 3): to felt rett og ett til siden, som på bildet. Bare springeren hopper over andre brikker.
  - **Bonde** (verdi 1): ett felt fram, eller to fra startfeltet. Den slår ett felt på skrå framover, aldri rett fram.

  Ved hvert navn vises brikkene som spilleren har slått. Et tall som +3 sier hvor mye mer spillerens brikker på brettet er verdt.
chess.lesson.pieces.alt: "En hvit springer på e4 kan gå til c3, c5, d6, g3 og g5, eller slå den svarte bonden på f6. Egne bønder står på d2 og f2."
chess.lesson.special.title: "Tre spesialtrekk"
chess.lesson.special.text: |-
  **Rokade.** Kongen går to felt mot et tårn, som på bildet, og tårnet settes på feltet som kongen passerte. Ingen av dem kan ha vært flyttet før, og feltene mellom dem må være tomme. Kongen kan ikke stå i sjakk, passere et truet felt eller havne på et.

  **Forvandling.** En bonde som når siste rad, blir dronning, tårn, løper eller springer. Du velger.

  **En passant.** Når en bonde tar et dobbeltsteg og havner ved siden av en av motstanderens bønder, kan den slås som om den bare hadde gått ett felt. Det er lov bare i trekket rett etter.
chess.lesson.special.alt: "Hvit rokerer kort: en pil leder kongen fra e1 til g1. Tårnet på h1 skal til f1."
chess.lesson.draws.title: "Remis"
chess.lesson.draws.text: |-
  Partiet blir remis straks når:
  - den som er i trekket, mangler lovlige trekk, men ikke står i sjakk (**patt**, som på bildet)
  - ingen side har brikker nok til å sette matt
  - samme stilling oppstår for femte gang
  - begge har gjort 75 trekk uten slag eller bondetrekk
  - tiden går ut for en spiller, og motstanderen ikke har brikker nok til å sette matt
  - spillerne blir enige om det.

  Den som er i trekket, kan trykke på **Krev remis**, eller spille videre, når:
  - stillingen på brettet har oppstått tre ganger
  - begge har gjort 50 trekk uten slag eller bondetrekk.

  Stillinger er like bare med samme side i trekket og samme rett til rokade og en passant.
chess.lesson.draws.alt: "Patt. Svart er i trekket og har bare kongen på h8. Hvits konge på f7 og dronning på g6 dekker alle feltene rundt den, men truer den ikke."
chess.lesson.playing.title: "Slik gjør du et trekk"
chess.lesson.playing.text: |-
  Velg en brikke i menyen under brettet og deretter et felt. Bare du ser valget ditt til trekket er gjort. For rokade velger du kongen.

  Eller skriv trekket med `/trekk`:
  - `e4`: en bonde går til e4
  - `Sf3` eller `g1f3`: springeren går til f3
  - `Lxc4`: løperen slår på c4
  - `O-O` og `O-O-O`: kort og lang rokade
  - `e8=D`: en bonde blir dronning
  - `krev remis`: du krever remis

  De to innrammede feltene viser siste trekk, og en taggete stjerne markerer en konge i sjakk.
