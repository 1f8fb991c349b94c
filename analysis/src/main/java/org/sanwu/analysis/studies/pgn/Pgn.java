package org.sanwu.analysis.studies.pgn;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Study;

/**
 * Our own PGN, in which everything but the ids of chapters survives. These readers are for text that the program wrote
 * or carries: they throw at the first problem, even a warning. A user's files go through {@code Records}.
 */
public final class Pgn {
    private Pgn() {}

    public static String write(Study study) {
        StringBuilder out = new StringBuilder();
        for (Chapter chapter : study.chapters()) {
            boolean first = out.isEmpty();
            if (!first) out.append('\n');
            if (!study.title().isEmpty()) out.append(Tags.line(Tags.STUDY_NAME, study.title()));
            if (first) {
                if (!study.tags().isEmpty()) out.append(Tags.line(Tags.STUDY_TAGS, Tags.joinWords(study.tags())));
                study.headers()
                        .forEach(header -> out.append(Tags.line(Tags.STUDY_PREFIX + header.name(), header.value())));
            }
            Tags.write(chapter, out);
            MoveText.write(chapter.root(), Tags.result(chapter), out.append('\n'));
            out.append('\n');
        }
        return out.toString();
    }

    /** Several studies in one text. */
    public static String write(List<Study> studies) {
        StringBuilder out = new StringBuilder();
        for (Study study : studies) {
            // Without a name of its own it would join the study before it.
            if (!out.isEmpty()) out.append('\n').append(study.title().isEmpty() ? Tags.line(Tags.STUDY_NAME, "") : "");
            out.append(write(study));
        }
        return out.toString();
    }

    /** One game, which names no study. */
    public static String write(Chapter chapter) {
        return write(Study.of("", chapter));
    }

    /** The comment of a node and the moves that follow it, without tags or result. */
    public static String writeMoves(Node from) {
        StringBuilder out = new StringBuilder();
        MoveText.write(from, "", out);
        return out.toString();
    }

    public static Study read(String text) {
        return read("PGN", text);
    }

    /** All games of the text as one study, with new chapter ids; faults carry the name. */
    public static Study read(String name, String text) {
        return read(
                new Source(name, text),
                game -> game.position(game.rules().orElseThrow(() -> refusal(game, PgnFault.NO_RULES))));
    }

    /** The tree that the moves of one game, without tags, make from a position. */
    public static Node readMoves(Position start, String moves) {
        if (moves.isBlank()) return Node.root(start);
        AtomicBoolean begun = new AtomicBoolean();
        Study study = read(new Source("PGN", moves), game -> {
            if (begun.getAndSet(true)) throw refusal(game, PgnFault.SECOND_GAME);
            return start;
        });
        return study.chapters().get(0).root();
    }

    private static Refusal refusal(GameText game, PgnFault reason) {
        return new Refusal(List.of(game.source().refusal(game.start(), reason.with())));
    }

    private static Study read(Source source, Function<GameText, Position> start) {
        Consumer<Problem> strict = problem -> {
            throw new Refusal(List.of(problem));
        };
        try {
            GameScanner scanner = new GameScanner(source, false, strict);
            Binder binder = new Binder();
            for (Optional<GameText> next = scanner.next(); next.isPresent(); next = scanner.next()) {
                GameText game = next.get();
                game.malformed().ifPresent(strict);
                binder.add(Binder.Cover.of(game), Optional.of(game.replay(start.apply(game), null, strict)));
            }
            List<Study> studies = binder.studies();
            if (studies.isEmpty()) strict.accept(source.refusal(0, PgnFault.NO_GAME.with()));
            return Binder.joined(studies);
        } catch (Refusal refusal) {
            throw new FaultException(
                    refusal.problems().stream().map(Problem::located).toList());
        }
    }
}
