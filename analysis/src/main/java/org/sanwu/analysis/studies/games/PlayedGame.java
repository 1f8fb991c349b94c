package org.sanwu.analysis.studies.games;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.Place;

/**
 * What a list says of a game. A text that the record does not give is empty.
 *
 * @param date as recorded, less the parts that are unknown
 * @param moves the number of the main line's last move
 * @param result as recorded, or else as the rules end the main line
 */
public record PlayedGame(
        String white, String black, String event, String date, Rules rules, int moves, Optional<Result> result) {
    /** Marks a study that began as analysis on the board. */
    public static final Header ANALYSIS = new Header("Kind", "analysis");

    private static final List<String> TAGS = List.of("White", "Black", "Event", "Date", Tags.RESULT);

    public static PlayedGame of(Chapter chapter) {
        Place end = chapter.top().end();
        String recorded = Tags.result(chapter);
        return new PlayedGame(
                tag(chapter, "White"),
                tag(chapter, "Black"),
                tag(chapter, "Event"),
                tag(chapter, "Date").replaceAll("[./-]?\\?+", ""),
                chapter.rules(),
                end.moveNumber(),
                Stream.of(Result.values())
                        .filter(result -> Tags.score(result).equals(recorded))
                        .findFirst()
                        .or(() -> end.position().result()));
    }

    private static String tag(Chapter chapter, String name) {
        String value = chapter.header(name).orElse("").strip();
        return value.equals("?") ? "" : value;
    }

    /** Whether a study with these headers may be a file of bare move lists. */
    public static boolean mayHoldBareGames(List<Header> ofStudy) {
        return ofStudy.stream().noneMatch(header -> header.name().equals(ANALYSIS.name()));
    }

    /**
     * Whether the chapter is a game, and no lesson or analysis: it has moves, and a tag for a player, the event, the date
     * or the result. Where bare move lists count, so does an untitled chapter that starts on the empty board.
     */
    public static boolean isGame(Chapter chapter, boolean bareToo) {
        if (chapter.root().children().isEmpty()) return false;
        return chapter.headers().stream().anyMatch(header -> TAGS.contains(header.name()))
                || (bareToo
                        && chapter.title().isEmpty()
                        && chapter.start().setup().vacant()
                                == chapter.start().board().all());
    }

    /** The chapter with these tags in the place of its own. A title that named the players follows them. */
    public Chapter putInto(Chapter chapter) {
        PlayedGame was = of(chapter);
        Chapter tagged = chapter.title().equals(was.players()) ? chapter.withTitle(players()) : chapter;
        for (int i = 0; i < TAGS.size(); i++) {
            String value = tags().get(i);
            if (!value.equals(was.tags().get(i)))
                tagged = tagged.withHeader(TAGS.get(i), value.isEmpty() ? "?" : value);
        }
        return tagged;
    }

    private List<String> tags() {
        return List.of(white, black, event, date, result.map(Tags::score).orElse("*"));
    }

    /** The result as it is printed; empty if there is none. */
    public String score() {
        return result.map(end -> end == Result.DRAW ? "½–½" : Tags.score(end).replace('-', '–'))
                .orElse("");
    }

    /** Such as "Wang – Li"; empty if neither is known. */
    public String players() {
        if (white.isEmpty() && black.isEmpty()) return "";
        return (white.isEmpty() ? "?" : white) + " – " + (black.isEmpty() ? "?" : black);
    }

    /** Such as "Wang – Li, Spring Cup". */
    public String names() {
        return joined(players(), event);
    }

    /** Such as "Wang – Li, Spring Cup, 2024.03.01, 1–0". */
    public String citation() {
        return joined(names(), date, score());
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }
}
