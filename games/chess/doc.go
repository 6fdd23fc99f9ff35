// Package chess is the rules of chess, with FEN, SAN, UCI and PGN.
//
// [Position] knows how the pieces move, and [Rules] adds what takes a history
// or a table: repetition, claims, resigning and the clock. Seat 0 is White.
//
// # Events
//
// Every move gives one of the first five kinds. Its Seat is the mover, its Text
// is the move in SAN, and its Numbers are the [Kind] that moved, the [Square]
// that it left, the square that it reached, and the kind that it took (or 0).
//
//	move
//	capture
//	en_passant
//	castle_short
//	castle_long
//	promotion     follows the move; Numbers holds the new piece's kind
//	check         follows the move, unless that ends the game; Seat is the side in check
//	claim         Seat claimed a draw; Text is "threefold" or "fifty"
//
// An ending has no event: it is told by [View.Result].
//
// # Refusals
//
// Among the arguments, Piece is the term "chess.piece.<kind>" (pawn, knight,
// bishop, rook, queen, king), and Side is "chess.side.white" or
// "chess.side.black". Square is a name such as "e4".
//
//	unreadable                         the text is not a move
//	ambiguous                          several moves fit; they are offered
//	promotion_needed                   the four promotions are offered
//	no_promotion                       a new piece was named, but the move promotes nothing
//	no_claim                           neither threefold repetition nor fifty moves
//	no_piece             Piece         the player has none left
//	no_piece_there       Piece, From   none on From, which is a square, a file or a rank
//	empty_square         Square        nothing stands there to be moved
//	not_yours            Square        the piece there is the opponent's
//	own_piece            Square        the player's own piece is on the target
//	no_such_capture      Piece         the piece that was named cannot be taken in that way
//	nothing_takes        Square        none of the player's pieces can take there
//	cannot_reach         Piece, Square no such piece can get there in one move
//	blocked              Piece, Square a piece on Square is in its way
//	pawn_blocked         Square        a pawn cannot take or pass what is straight ahead, on Square
//	pawn_no_capture      Square        a pawn goes diagonally only to take, and Square is empty
//	en_passant_late                    allowed only straight after the pawn's double step
//	pinned               Piece, Square the piece on Square is pinned: the king would be in check
//	in_check                           the king is in check, and would still be
//	king_attacked        Square        the king would be in check on Square
//	castle_rights                      the king or that rook has moved
//	castle_blocked       Square        a piece stands between king and rook
//	castle_in_check                    no castling out of check
//	castle_through_check Square        the king would pass the attacked Square
//
// These refuse the option "fen":
//
//	fen_link                           the link holds no position
//	fen_fields                         not four to six fields
//	fen_ranks                          not eight ranks
//	fen_rank             Rank          that rank is not eight squares long
//	fen_letter           Letter        not a piece's letter
//	fen_turn                           the side to move is not w or b
//	fen_castling                       the castling field is not - or letters of KQkq
//	fen_castling_pieces  Letter        that right needs its king and rook at home
//	fen_en_passant                     no pawn has just passed that square
//	fen_counters         Max           the last two fields are not numbers from 0 to Max
//	fen_kings            Side          not exactly one king
//	fen_pawn             Square        a pawn on the first or last rank
//	fen_too_many         Side          more than 16 pieces or 8 pawns
//	fen_check            Side          in check, although the other side is to move
//	fen_over                           the game would already be over
package chess
