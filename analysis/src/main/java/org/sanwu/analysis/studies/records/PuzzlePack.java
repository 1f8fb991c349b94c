package org.sanwu.analysis.studies.records;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.PgnFault;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Source;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.analysis.work.Monitor;

/** Reads one of Sanmill's puzzle packs, which are JSON, as a study with a chapter for each puzzle. */
public final class PuzzlePack {
    private static final Header KIND = new Header("Kind", "puzzles");
    private static final Pattern JSON = Pattern.compile("\\s*+\\{\\s*+\"\\w++\"\\s*+:");
    private static final Pattern PLACE = Pattern.compile("line ([0-9]+) column ([0-9]+)");
    private static final Pattern WIN_IN = Pattern.compile("win-in-([0-9]{1,3})");
    private static final String POSITION = "\"initialPosition\"";

    private record Pack(@Nullable About metadata, @Nullable List<Puzzle> puzzles) {}

    private record About(
            @Nullable String name,
            @Nullable String description,
            @Nullable String author,
            @Nullable String ruleVariantId) {}

    private record Puzzle(
            @Nullable String title,
            @Nullable String description,
            @Nullable String hint,
            @Nullable String completionMessage,
            @Nullable String category,
            @Nullable String author,
            @Nullable String rating,
            @Nullable String ruleVariantId,
            @Nullable String initialPosition,
            @Nullable List<String> tags,
            @Nullable List<Solution> solutions) {}

    private record Solution(
            @Nullable List<Step> moves, @Nullable Boolean isOptimal) {}

    /** A take is a step of its own. */
    private record Step(@Nullable String notation, @Nullable String comment) {}

    private final About about;
    private final @Nullable Rules given;

    private PuzzlePack(About about, @Nullable Rules given) {
        this.about = about;
        this.given = given;
    }

    /** Whether the study came from a pack, in which a chapter is a puzzle even if it states no goal. */
    public static boolean isPack(Study study) {
        return study.headers().contains(KIND);
    }

    static boolean isJson(String text) {
        // A game may open with a comment that looks alike.
        return JSON.matcher(text).lookingAt() && (text.contains("\"puzzles\"") || text.contains("\"formatVersion\""));
    }

    static Reading read(String name, String json, @Nullable Rules given, Monitor monitor) {
        Pack pack;
        try {
            pack = new Gson().fromJson(json, Pack.class);
        } catch (JsonParseException e) {
            Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
            boolean known = place.find();
            return Reading.refused(new Problem(
                    name,
                    known ? Integer.parseInt(place.group(1)) : 1,
                    known ? Integer.parseInt(place.group(2)) : 1,
                    true,
                    RecordFault.BAD_PACK.with()));
        }
        List<Puzzle> puzzles = all(pack.puzzles).toList();
        if (puzzles.isEmpty()) return Reading.refused(new Problem(name, 1, 1, true, PgnFault.NO_GAME.with()));
        About about = Objects.requireNonNullElse(pack.metadata, new About(null, null, null, null));
        return new PuzzlePack(about, given).read(new Source(name, json), puzzles, monitor);
    }

    private Reading read(Source source, List<Puzzle> puzzles, Monitor monitor) {
        List<Chapter> chapters = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        int offset = 0;
        for (int i = 0; i < puzzles.size(); i++) {
            monitor.throwIfCancelled();
            Puzzle puzzle = puzzles.get(i);
            if (puzzle.initialPosition != null) offset = Math.max(offset, source.find(POSITION, offset + 1));
            int at = offset;
            try {
                chapters.add(chapter(puzzle, fault -> problems.add(source.warning(at, fault))));
            } catch (FaultException e) {
                for (Fault fault : e.faults())
                    problems.add(source.refusal(
                            at, RecordFault.IN_PUZZLE.with(i + 1, Typing.excerpt(words(puzzle.title)), fault)));
            }
        }
        List<Header> headers = stated(
                KIND, new Header("Description", words(about.description)), new Header("Author", words(about.author)));
        return new Reading(
                chapters.isEmpty() ? List.of() : List.of(new Study(words(about.name), List.of(), headers, chapters)),
                problems,
                List.of());
    }

    private Chapter chapter(Puzzle puzzle, Consumer<Fault> warnings) {
        Fen start = Fen.read(words(puzzle.initialPosition), rules(puzzle, warnings));
        if (start.begun() != null)
            warnings.accept(RecordFault.FEN_STEPPED_BACK.with(start.begun().toString()));
        TreeBuilder tree = new TreeBuilder(start.position());
        tree.annotate(notes -> notes.withAfter(words(puzzle.description)));
        all(puzzle.solutions)
                .sorted(Comparator.comparing(line -> Boolean.FALSE.equals(line.isOptimal)))
                .forEach(line -> play(all(line.moves).toList(), start.begun(), tree));
        List<Header> headers = stated(
                new Header("Goal", goal(puzzle)),
                new Header("Rating", words(puzzle.rating)),
                new Header("Author", words(puzzle.author)),
                new Header("Hint", words(puzzle.hint)),
                new Header("Solved", words(puzzle.completionMessage)));
        return new Chapter(Chapter.newId(), words(puzzle.title), headers, tree.build());
    }

    /** Sanmill takes a puzzle that names no rules for Nine Men's Morris. */
    private Rules rules(Puzzle puzzle, Consumer<Fault> warnings) {
        String variant = words(puzzle.ruleVariantId == null ? about.ruleVariantId : puzzle.ruleVariantId);
        if (variant.isEmpty()) return Objects.requireNonNullElse(given, Game.MORRIS.rules());
        Optional<Rules> own = Sanmill.isForeign(variant) ? Optional.empty() : Sanmill.rules(variant);
        if (given == null)
            return own.orElseThrow(() -> RecordFault.VARIANT_UNSUPPORTED.exception(Typing.excerpt(variant)));
        if (own.isPresent() && !own.get().equals(given))
            warnings.accept(RecordFault.OWN_RULES_KEPT.with(own.get(), given));
        return own.orElse(given);
    }

    /** Adds a line from the root, and goes back there. */
    private static void play(List<Step> steps, @Nullable Move begun, TreeBuilder tree) {
        for (int from = 0, to; from < steps.size(); from = to) {
            to = from + 1;
            while (to < steps.size()
                    && Typing.fold(words(steps.get(to).notation)).startsWith("x")) to++;
            List<Step> turn = steps.subList(from, to);
            String move = turn.stream().map(step -> words(step.notation)).collect(Collectors.joining());
            String comment = turn.stream()
                    .map(step -> words(step.comment))
                    .collect(Collectors.joining(" "))
                    .strip();
            tree.play(Notation.move(tree.position().board(), from == 0 && begun != null ? begun + move : move));
            tree.annotate(notes -> notes.merge(Annotations.NONE.withAfter(comment)));
        }
        while (!tree.atRoot()) tree.back();
    }

    /** Empty for aims that are no goals of ours, such as forming a mill. */
    private static String goal(Puzzle puzzle) {
        for (String tag : all(puzzle.tags).toList()) {
            Matcher win = WIN_IN.matcher(tag);
            if (win.matches()) return "win in " + win.group(1);
            if (tag.contains("hold-draw")) return "draw";
        }
        return "winGame".equals(puzzle.category) ? "win" : "";
    }

    private static List<Header> stated(Header... headers) {
        return Stream.of(headers).filter(header -> !header.value().isEmpty()).toList();
    }

    private static String words(@Nullable String text) {
        return text == null ? "" : text.strip();
    }

    private static <T> Stream<T> all(@Nullable List<T> items) {
        return items == null ? Stream.empty() : items.stream().filter(Objects::nonNull);
    }
}
