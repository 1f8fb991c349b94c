package org.sanwu.analysis.studies.pgn;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Token.Kind;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.TreeBuilder;

/**
 * Plays a game's tokens from a position. A move is held back until the next one starts, because its take may stand
 * apart from it, even behind a comment.
 */
final class Replay {
    private final GameText game;
    private final Source source;
    private final Board board;
    private final TreeBuilder tree;
    private final Consumer<Problem> warnings;
    private final @Nullable Move begun;
    private final Deque<Variation> variations = new ArrayDeque<>();
    private final NumberFit numbers = new NumberFit();

    private @Nullable Move held;
    private int heldStart;
    private int heldEnd;
    private int heldNumber;
    private int lastOfMainLine;
    /** What belongs to the held move, or to the last one played if none is held. */
    private @Nullable Notes notes;
    /** Comments that will stand before the next move, if there is one, and the glyphs that open a variation. */
    private final List<Token> waiting = new ArrayList<>();

    private boolean beforeMove;
    private int plies;
    private int writtenNumber;
    private NumberFit.@Nullable Written beforeNext;

    /** An open variation, with the counts of the line that it interrupts. */
    private record Variation(int plies, int writtenNumber) {}

    Replay(GameText game, Position start, @Nullable Move begun, Consumer<Problem> warnings) {
        this.game = game;
        this.warnings = warnings;
        this.begun = begun;
        source = game.source();
        board = start.board();
        tree = new TreeBuilder(start);
    }

    Node run() {
        for (Token token : game.tokens()) {
            switch (game.kind(token)) {
                case MOVE ->
                    hold(
                            token,
                            new Move(
                                    token.from() == Token.NONE ? null : point(token, token.from()),
                                    point(token, token.value()),
                                    List.of()));
                case PASS -> hold(token, Move.PASS);
                case TAKE -> take(token);
                case NUMBER -> {
                    boolean repeated = token.value() == writtenNumber && !opensVariation();
                    beforeNext = new NumberFit.Written(token.value(), isDotted(token), repeated);
                    writtenNumber = token.value();
                    beforeMove = true;
                }
                case GLYPH -> {
                    if (opensVariation()) waiting.add(token);
                    else note(token, false);
                }
                case COMMENT -> {
                    if (beforeMove) waiting.add(token);
                    else note(token, false);
                }
                case OPEN -> open(token);
                case CLOSE -> close();
                case NOISE -> warn(token.start(), PgnFault.TEXT_SKIPPED.with(source.quote(token.start(), token.end())));
                // A result inside a variation says nothing of the game, and the scanner has refused the rest.
                case RESULT, UNKNOWN, UNCLOSED_COMMENT -> {}
            }
        }
        endLine(true);
        if (tree.goesOn()) warn(lastOfMainLine, PgnFault.VARIATION_GOES_ON.with());
        return tree.build();
    }

    private boolean opensVariation() {
        return held == null
                && !variations.isEmpty()
                && plies < variations.peek().plies();
    }

    private boolean isDotted(Token number) {
        char next = source.at(source.skipSpaces(number.end()));
        return next == '.' || next == '…' || source.at(number.end() - 1) == '…';
    }

    private void hold(Token token, Move move) {
        play(false);
        if (token.kind() == Kind.TAKE) numbers.giveUp();
        Side mover = tree.position().turn();
        if (beforeNext != null && numbers.misfits(beforeNext, plies, mover, variations.isEmpty()))
            warn(token.start(), PgnFault.NUMBER_MISFITS.with(move.toString(), mover, beforeNext.number()));
        beforeNext = null;
        held = move;
        heldStart = token.start();
        if (variations.isEmpty()) lastOfMainLine = heldStart;
        heldEnd = token.end();
        heldNumber = moveNumber();
        beforeMove = false;
        waiting.forEach(each -> note(each, true));
        waiting.clear();
    }

    private int moveNumber() {
        return writtenNumber > 0 ? writtenNumber : plies / 2 + 1;
    }

    private void take(Token token) {
        Point stone = point(token, token.value());
        Move move = held;
        if (move == null || (token.start() > heldEnd && isFollowedByLoneTake(move))) {
            hold(
                    token,
                    begun != null && move == null && tree.atRoot() ? begun.taking(List.of(stone)) : Move.take(stone));
            return;
        }
        if (token.start() > heldEnd) numbers.giveUp();
        if (move.takes().size() > board.size()) play(false);
        held = move.taking(
                Stream.concat(move.takes().stream(), Stream.of(stone)).toList());
        heldEnd = token.end();
    }

    private boolean isFollowedByLoneTake(Move move) {
        Position position = tree.position();
        if (!position.rules().hasTakePhases() || !position.isLegal(move)) return false;
        Phase next = position.playUnchecked(move).phase();
        return next == Phase.TAKE || next == Phase.TAKE2;
    }

    private Point point(Token token, int code) {
        try {
            return Token.point(board, code);
        } catch (FaultException e) {
            if (token.kind() == Kind.MOVE) play(false);
            throw refuse(
                    token.start(),
                    PgnFault.ILLEGAL_MOVE.with(source.quote(token.start(), token.end()), moveNumber(), e.fault()));
        }
    }

    private void open(Token token) {
        endLine(false);
        if (tree.atRoot() || opensVariation()) throw refuse(token.start(), PgnFault.VARIATION_WITHOUT_MOVE.with());
        variations.push(new Variation(plies--, writtenNumber));
        tree.startVariation();
        beforeNext = null;
        beforeMove = true;
    }

    private void close() {
        play(true);
        Variation variation = variations.pop();
        // A variation without moves leaves its comments to the move that it follows.
        if (plies >= variation.plies()) endLine(true);
        tree.endVariation();
        beforeNext = null;
        plies = variation.plies();
        writtenNumber = variation.writtenNumber();
        if (!waiting.isEmpty()) endLine(true);
        beforeMove = true;
    }

    /** Comments that no move follows go to the last one. */
    private void endLine(boolean last) {
        waiting.forEach(each -> note(each, false));
        waiting.clear();
        play(last);
    }

    private void play(boolean last) {
        Move move = held;
        Annotations annotations = notes == null ? Annotations.NONE : notes.annotations();
        held = null;
        notes = null;
        if (move != null) {
            try {
                Side mover = tree.position().turn();
                if (tree.play(move).position().turn() == mover) numbers.giveUp();
                plies++;
            } catch (FaultException e) {
                if (!last || e.fault().reason() != MoveFault.TAKE_MISSING)
                    throw refuse(heldStart, PgnFault.ILLEGAL_MOVE.with(move.toString(), heldNumber, e.fault()));
                warn(heldStart, PgnFault.TAKE_MISSING_AT_END.with(move.toString(), heldNumber));
                // The author's words outlive the move.
                annotations =
                        Annotations.NONE.withAfter(Escapes.trim(annotations.before() + "\n\n" + annotations.after()));
            }
        }
        Annotations added = annotations;
        if (!added.isEmpty()) tree.annotate(known -> known.merge(added));
    }

    private void note(Token token, boolean before) {
        if (token.kind() == Kind.GLYPH) {
            notes().add(new Glyph(token.value()));
            return;
        }
        notes().add(
                        source.slice(token.start(), token.end()),
                        before,
                        board,
                        mark -> warn(token.start() - 1, PgnFault.MARK_SKIPPED.with(mark)));
    }

    private Notes notes() {
        if (notes == null) notes = new Notes();
        return notes;
    }

    private void warn(int offset, Fault fault) {
        warnings.accept(source.warning(offset, fault));
    }

    private Refusal refuse(int offset, Fault fault) {
        return new Refusal(List.of(source.refusal(offset, fault)));
    }
}
