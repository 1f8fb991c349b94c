package org.sanwu.app.window.board;

import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.MoveWords;
import org.sanwu.app.text.Text;

/** The words of the status line: whose turn it is, what the rules want now, and the bans. */
public final class Prompts {
    private Prompts() {}

    public static String of(Position position) {
        return of(MoveDraft.of(position));
    }

    static String of(MoveDraft draft, @Nullable Fault refusal) {
        return refusal == null ? of(draft) : Text.describe(refusal) + "  " + of(draft);
    }

    /** One short sentence, with no point's name. */
    static String plain(MoveDraft draft, @Nullable Fault refusal) {
        if (refusal != null)
            return new MoveWords(Text.language())
                    .plainRefusal(refusal.reason())
                    .orElseGet(() -> Text.describe(refusal));
        if (draft.to() != null) {
            if (!turnsGrey(draft.position())) return Text.of("publish.chooseTake");
            return due(draft) == 1 ? Text.of("pupil.press") : Text.of("pupil.pressSeveral", due(draft));
        }
        if (draft.from() != null)
            return draft.candidates().isEmpty() ? Text.of("pupil.stuck") : Text.of("pupil.plain.where");
        return draft.position().result().isPresent() ? of(draft) : wanted(draft);
    }

    private static int due(MoveDraft draft) {
        return draft.candidates().get(0).takes().size() - draft.takes().size();
    }

    private static boolean turnsGrey(Position position) {
        return position.phase() == Phase.PLACE && position.rules().grey();
    }

    static String of(MoveDraft draft) {
        Position position = draft.position();
        Optional<Result> result = position.result();
        if (result.isPresent()) return Text.describe(result.get()) + " · " + ending(position);
        StringJoiner words = new StringJoiner(" · ").add(wanted(draft));
        for (Ban ban : position.bans()) words.add(Text.of("entry.ban", ban.pattern(), ban.side(), ban.turns()));
        return words.toString();
    }

    private static String ending(Position position) {
        for (Side side : Side.values()) {
            if (position.count(side) < Material.LEAST) return Text.of("entry.tooFew", side);
        }
        return position.setup().vacant() == 0 ? Text.of("entry.full") : Text.of("entry.stuck", position.turn());
    }

    private static String wanted(MoveDraft draft) {
        Position position = draft.position();
        Side mover = position.turn();
        Point from = draft.from();
        if (draft.to() != null) {
            return turnsGrey(position)
                    ? Text.of("entry.press", mover, draft.formed(), due(draft))
                    : Text.of("entry.formed", mover, draft.formed());
        }
        return switch (position.phase()) {
            case PLACE -> Text.of("entry.place", mover, position.hand(mover));
            case TAKE2 -> Text.of("entry.opening", mover);
            case TAKE -> Text.of("entry.take", mover);
            case MOVE -> {
                if (position.isLegal(Move.PASS)) yield Text.of("entry.blocked", mover);
                if (from != null)
                    yield draft.candidates().isEmpty()
                            ? Text.of("entry.immobile", mover, from)
                            : Text.of("entry.target", mover, from);
                boolean flies = position.rules().flying() && position.count(mover) == Material.LEAST;
                yield flies ? Text.of("entry.fly", mover) : Text.of("entry.slide", mover);
            }
        };
    }
}
