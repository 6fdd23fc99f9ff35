chess.name: "Chess"
chess.command: "chess"
chess.about: "Chess for two, by the full rules"
chess.option.side.name: "side"
chess.option.side.about: "Which colour you play (default: random)"
chess.option.side.white: "White for the host"
chess.option.side.black: "Black for the host"
chess.option.side.random: "Random"
chess.option.fen.name: "fen"
chess.option.fen.about: "A starting position, written as FEN. Such a game is not rated"

chess.side.white: "White"
chess.side.black: "Black"
# The letters of pawn, knight, bishop, rook, queen and king, in that order.
chess.letters: "PNBRQK"
chess.piece.pawn: "pawn"
chess.piece.knight: "knight"
chess.piece.bishop: "bishop"
chess.piece.rook: "rook"
chess.piece.queen: "queen"
chess.piece.king: "king"
chess.pieces.pawn: "pawns"
chess.pieces.knight: "knights"
chess.pieces.bishop: "bishops"
chess.pieces.rook: "rooks"
chess.pieces.queen: "queens"
chess.the.pawn: "the pawn"
chess.the.knight: "the knight"
chess.the.bishop: "the bishop"
chess.the.rook: "the rook"
chess.the.queen: "the queen"
chess.the.king: "the king"

chess.event.move: "{{.Name}} played **{{.Move}}**: {{.Piece}} from {{.From}} to {{.To}}."
chess.event.capture: "{{.Name}} played **{{.Move}}**: {{.Piece}} from {{.From}} took {{.Victim}} on {{.To}}."
chess.event.en_passant: "{{.Name}} played **{{.Move}}**: the pawn went from {{.From}} to {{.To}} and took a pawn en passant."
chess.event.castle_short: "{{.Name}} castled kingside (**{{.Move}}**)."
chess.event.castle_long: "{{.Name}} castled queenside (**{{.Move}}**)."
chess.event.promotion: "The pawn became a {{.Piece}}."
chess.event.check: "{{.Name}} is in **check**."
chess.event.claim: "{{.Name}} claimed a draw {{.Reason}}."

chess.reason.checkmate: "by checkmate"
chess.reason.stalemate: "by stalemate"
chess.reason.insufficient: "by insufficient material"
chess.reason.threefold: "by threefold repetition"
chess.reason.fivefold: "by fivefold repetition"
chess.reason.fifty: "by the fifty-move rule"
chess.reason.seventyfive: "by the seventy-five-move rule"
chess.result.won: "{{.Side}} wins {{.Reason}}"
chess.result.won_on_time: "{{.Side}} wins on time"
chess.result.resigned: "{{.Loser}} resigned: {{.Side}} wins"
chess.result.drawn: "Draw {{.Reason}}"
chess.result.agreed: "Draw by agreement"
chess.result.drawn_on_time: "Draw: out of time, but no mate possible"

chess.status.choose: "Choose a piece in the menu, and then its square."
chess.status.claim: "The player to move may claim a draw {{.Reason}}, or choose a piece and play on."
chess.status.drawn_on_time: "Time ran out, but the other side has too little left to mate, so the game is a draw."
chess.menu.piece: "Choose a piece to move"
chess.menu.to: "to"
chess.menu.squares: "Squares {{.First}} to {{.Last}}"
chess.button.back: "Back"
chess.button.claim: "Claim draw"
chess.notation.claim: "claim"
chess.panel.piece: "Which piece do you want to move?"
chess.panel.square: "Where should {{.Piece}} on {{.Square}} go?"
chess.panel.reach: "{{.Piece}} on {{.Square}} can go to {{.Squares}}."
chess.panel.promotion: "What should the pawn become on {{.Square}}?"
chess.label.move: "{{.Piece}} {{.From}} to {{.To}}"
chess.label.takes: "takes {{.Piece}}"
chess.label.takes_en_passant: "takes en passant"
chess.label.becomes: "becomes a {{.Piece}}"
chess.label.castle_short: "castle kingside"
chess.label.castle_long: "castle queenside"

chess.text.board: "Chess board."
chess.text.turn: "Move {{.Number}}, {{.Side}} to play."
chess.text.last: "Last move: {{.Move}}, from {{.From}} to {{.To}}."
chess.text.check: "The king on {{.Square}} is in check."
chess.text.captured: "{{.Side}} has taken {{.Pieces}}."
chess.text.ahead: "{{.Side}} leads by {{.Points}} in material."
chess.text.castle_both: "{{.Side}} still has the right to castle on both sides."
chess.text.castle_short: "{{.Side}} still has the right to castle kingside."
chess.text.castle_long: "{{.Side}} still has the right to castle queenside."
chess.text.en_passant: "A pawn can take en passant on {{.Square}}."
chess.text.legend: "The same as a diagram, with White in capitals:"

chess.refuse.unreadable: "That does not read as a chess move. Write it like `e4`, `Nf3`, `g1f3` or `O-O`, or use the menu on the board."
chess.refuse.no_such_capture: "No {{.Piece}} can be taken in that way."
chess.refuse.nothing_takes: "None of your pieces can take on {{.Square}}."
chess.refuse.fen_link: "That link holds no position. Copy the FEN from the page, or use a link to an analysis board."
chess.refuse.ambiguous: "More than one move fits that. Which do you mean?"
chess.refuse.promotion_needed: "The pawn reaches the last rank. What should it become?"
chess.refuse.no_promotion: "Only a pawn that reaches the last rank becomes a new piece. Leave the new piece out."
chess.refuse.no_claim: "There is no draw to claim. That takes the same position three times, or fifty moves each with no capture or pawn move. You can offer a draw instead."
chess.refuse.no_piece: "You have no {{.Piece}} on the board. Move another piece."
chess.refuse.no_piece_there: "You have no {{.Piece}} on {{.From}}. Check where it stands, or name only the piece and its target."
chess.refuse.empty_square: "There is no piece on {{.Square}}. Begin with the square that your piece stands on."
chess.refuse.not_yours: "The piece on {{.Square}} is your opponent's. Move one of your own."
chess.refuse.own_piece: "Your own piece stands on {{.Square}}. Choose an empty square, or one with an opposing piece."
chess.refuse.cannot_reach: "No {{.Piece}} of yours can reach {{.Square}} in one move. The menu on the board shows where each piece can go."
chess.refuse.blocked: "Your {{.Piece}} cannot jump over the piece on {{.Square}}. Stop sooner, or clear the way first."
chess.refuse.pawn_blocked: "The piece on {{.Square}} blocks your pawn. A pawn goes straight ahead only over empty squares, and takes diagonally."
chess.refuse.pawn_no_capture: "There is nothing to take on {{.Square}}. A pawn goes diagonally only to take, and otherwise straight ahead."
chess.refuse.en_passant_late: "A pawn can be taken en passant only straight after its double step. Choose another move."
chess.refuse.pinned: "Your king would be in check: the {{.Piece}} on {{.Square}} is pinned, and must go on shielding it. Choose another move."
chess.refuse.in_check: "Your king would still be in check. Move the king, take the attacker, or put a piece in between."
chess.refuse.king_attacked: "Your king would be in check on {{.Square}}. It may go only to a square that is not attacked."
chess.refuse.castle_rights: "You cannot castle on that side. It takes a king and a rook that have never moved."
chess.refuse.castle_blocked: "You cannot castle while a piece stands on {{.Square}}. The squares between king and rook must be empty."
chess.refuse.castle_in_check: "You cannot castle out of check. Move the king one step, take the attacker, or put a piece in between."
chess.refuse.castle_through_check: "Your king would pass through check on {{.Square}}. You can castle once that square is no longer attacked."
chess.refuse.fen_fields: "A FEN has up to six parts with spaces between, like `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`."
chess.refuse.fen_ranks: "The FEN must give eight ranks, with `/` between them."
chess.refuse.fen_rank: "Rank {{.Rank}} of the FEN must add up to eight squares."
chess.refuse.fen_letter: "“{{.Letter}}” in the FEN is not a piece. Use `KQRBNP` for White, `kqrbnp` for Black, and 1 to 8 for empty squares."
chess.refuse.fen_turn: "The second part of the FEN says who is to move, and must be `w` or `b`."
chess.refuse.fen_castling: "The third part of the FEN gives the castling rights, and must be `-` or some of the letters `KQkq`."
chess.refuse.fen_castling_pieces: "The castling right {{.Letter}} needs its king and rook on their starting squares. Put them there, or remove the letter."
chess.refuse.fen_en_passant: "The fourth part of the FEN must be `-`, or the square that a pawn has just passed with a double step."
chess.refuse.fen_counters: "The last two parts of the FEN must be numbers from 0 to {{.Max}}. They can also be left out."
chess.refuse.fen_kings: "{{.Side}} must have exactly one king in the FEN."
chess.refuse.fen_pawn: "The FEN has a pawn on {{.Square}}. Pawns can stand only on ranks 2 to 7."
chess.refuse.fen_too_many: "{{.Side}} has too many pieces in the FEN. The most is 16, of which 8 may be pawns."
chess.refuse.fen_check: "{{.Side}} is in check in the FEN, but is not to move. Change who is to move, or remove the check."
chess.refuse.fen_over: "The game would already be over in that position. Choose one that can be played on."

chess.lesson.goal.title: "The goal"
chess.lesson.goal.text: |-
  Two players take turns to move one piece, and White begins. A piece takes an opposing piece by moving to its square.

  A king that is attacked is in **check**. Its player must answer at once: move the king, take the attacker, or put a piece in between. No move may leave your own king in check.

  If there is no answer, it is **checkmate**, and the attacker wins. You also win if your opponent resigns or runs out of time.

  A square is named by its file, a to h, and its rank, 1 to 8.
chess.lesson.goal.alt: "The starting position. On rank 1, from a to h, White has rook, knight, bishop, queen, king, bishop, knight and rook, with eight pawns on rank 2. Black has the same on ranks 8 and 7."
chess.lesson.pieces.title: "How the pieces move"
chess.lesson.pieces.text: |-
  - **King** (K): one square in any direction.
  - **Queen** (Q, worth 9): any distance, straight or diagonally.
  - **Rook** (R, worth 5): any distance, straight.
  - **Bishop** (B, worth 3): any distance, diagonally.
  - **Knight** (N, worth 3): two squares straight and one to the side, as in the picture. Only the knight jumps over other pieces.
  - **Pawn** (worth 1): one square forward, or two from its starting square. It takes one square diagonally forward, never straight ahead.

  Beside each name, the board shows the pieces that the player has taken. A number such as +3 is how much more their pieces on the board are worth.
chess.lesson.pieces.alt: "A white knight on e4 can go to c3, c5, d6, g3 and g5, or take the black pawn on f6. Its own pawns stand on d2 and f2."
chess.lesson.special.title: "Three special moves"
chess.lesson.special.text: |-
  **Castling.** The king goes two squares towards a rook, as in the picture, and that rook moves to the square that the king passed. Neither may have moved before, and the squares between them must be empty. The king may not be in check, pass an attacked square, or land on one.

  **Promotion.** A pawn that reaches the last rank becomes a queen, rook, bishop or knight, as you choose.

  **En passant.** When a pawn's double step puts it beside an opposing pawn, that pawn may take it as if it had gone only one square. This is allowed on the very next move only.
chess.lesson.special.alt: "White castles kingside: an arrow leads the king from e1 to g1. The rook on h1 will go to f1."
chess.lesson.draws.title: "Draws"
chess.lesson.draws.text: |-
  The game is drawn at once when:
  - the player to move has no legal move but is not in check (**stalemate**, as in the picture)
  - neither side has the pieces to mate
  - the same position arises for the fifth time
  - each side has made 75 moves with no capture or pawn move
  - a player runs out of time against a side without the pieces to mate
  - the players agree to it.

  The player to move may press **Claim draw**, or play on, when:
  - the position on the board has arisen three times
  - each side has made 50 moves with no capture or pawn move.

  Positions are the same only with the same side to move and the same rights to castle and to take en passant.
chess.lesson.draws.alt: "Stalemate. Black is to move, with only a king on h8. White's king on f7 and queen on g6 guard every square around it, but do not attack it."
chess.lesson.playing.title: "Making a move"
chess.lesson.playing.text: |-
  Choose a piece in the menu under the board, and then its square. Only you see your choice until the move is made. To castle, choose the king.

  Or type the move with `/move`:
  - `e4`: a pawn goes to e4
  - `Nf3` or `g1f3`: the knight goes to f3
  - `Bxc4`: the bishop takes on c4
  - `O-O` and `O-O-O`: castle kingside and queenside
  - `e8=Q`: a pawn becomes a queen
  - `claim`: claim a draw

  The two framed squares show the last move, and a spiked star marks a king in check.
