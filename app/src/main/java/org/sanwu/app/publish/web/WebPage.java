package org.sanwu.app.publish.web;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.publish.Narration;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;

/**
 * A lesson as one HTML file that needs no network, in which a pupil takes the same {@link Tour} as in the window.
 * {@code lesson.js} describes the data.
 */
public final class WebPage {
    /** How many verdicts are spent on following other right moves: in the whole page, and in one task at most. */
    private static final int PAGE_BUDGET = 20_000;

    private static final int TASK_BUDGET = 400;
    private static final int NONE = -1;
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private final Tour tour;
    private final Language language;
    private final Wording wording;
    private final Narration narration;
    private final Judge judge;
    private final Texts texts = new Texts();
    private final Album album;
    private final Turns turns;
    private final List<Map<String, Object>> tasks = new ArrayList<>();
    private final StringBuilder asked = new StringBuilder();

    private WebPage(Lesson lesson, Language language, Values values) {
        this.language = language;
        tour = new Tour(lesson);
        wording = new Wording(language);
        narration = new Narration(tour, language);
        judge = new Judge(values);
        album = new Album(language, texts);
        turns = new Turns(narration, judge, album, texts);
    }

    public static String of(Lesson lesson, Language language, Values values) {
        return new WebPage(lesson, language, values).document(OptionalInt.empty());
    }

    /** The page that also asks for the pupil's name, and ends in a code for this assignment. */
    public static String homework(Lesson lesson, Language language, Values values, int assignment) {
        return new WebPage(lesson, language, values).document(OptionalInt.of(assignment));
    }

    private Map<String, Object> stop(int index) {
        judge.values().monitor().throwIfCancelled();
        judge.values().monitor().progress((double) index / tour.size());
        Tour.Stop stop = tour.stop(index);
        Place place = stop.place();
        List<List<Integer>> lines = narration.lines(place).stream()
                .map(move -> List.of(texts.plain(Wording.move(move)), tour.find(stop, move)))
                .toList();
        return Json.object(
                "chapter", stop.section().number() - 1,
                "scene", album.scene(Illustrations.of(place)),
                "label", texts.plain(narration.label(stop)),
                "text", texts.markdown(narration.text(index)),
                "caption", texts.markdown(Figure.captionOf(place.annotations())),
                "lines", lines,
                "next", tour.next(index).orElse(NONE),
                "onward", texts.plain(narration.onward(index, tour.next(index))),
                "previous", tour.previous(index).orElse(NONE),
                "under", tour.questionAbove(index).orElse(NONE),
                "task", stop.again() || stop.question().isEmpty() ? NONE : task(index));
    }

    private int task(int index) {
        Tour.Stop stop = tour.stop(index);
        int budget =
                Math.min(TASK_BUDGET, PAGE_BUDGET / Math.max(1, tour.questions().size()));
        tasks.add(Json.object(
                "stop", index,
                "number", tour.number(stop),
                "title", texts.plain(narration.number(stop)),
                "side", stop.place().position().turn().name(),
                "turn", turns.add(index, budget),
                "skip", tour.skip(index).orElse(NONE)));
        asked.append(index)
                .append(stop.questionId())
                .append(stop.question().orElseThrow().goal());
        return tasks.size() - 1;
    }

    private String data(OptionalInt assignment) {
        Lesson lesson = tour.lesson();
        List<Map<String, Object>> stops =
                IntStream.range(0, tour.size()).mapToObj(this::stop).toList();
        List<Lesson.Section> sections = lesson.sections();
        List<Map<String, Object>> chapters = sections.stream()
                .map(section -> Json.object(
                        "title",
                        sections.size() == 1 ? wording.title(lesson) : wording.numbered(section),
                        "stop",
                        tour.find(Address.start(section.chapters().get(0))).orElseThrow()))
                .toList();
        Map<String, Object> data = Json.object(
                // The browser's record holds for as long as the tasks are the same.
                "key", "sanwu-" + digest(assignment + lesson.title() + asked).substring(0, 16),
                "title", wording.title(lesson),
                "words", PageWords.of(narration),
                "chapters", chapters,
                "stops", Json.table(stops),
                "tasks", Json.table(tasks),
                "boards", album.boards(),
                "scenes", Json.table(album.scenes()),
                "texts", texts.all());
        data.putAll(turns.fields());
        assignment.ifPresent(number -> data.put("assignment", number));
        return Json.of(data);
    }

    private String document(OptionalInt assignment) {
        Map<String, String> slots = new HashMap<>();
        PageWords.of(narration).forEach((name, words) -> slots.put(name, Html.escape(words)));
        String script = Script.joined();
        slots.put("language", language.locale().toLanguageTag());
        slots.put("title", Html.escape(wording.title(tour.lesson())));
        slots.put("style", Html.resource("page/page.css"));
        slots.put("script", script);
        slots.put("digest", digest(script));
        slots.put("data", data(assignment));
        slots.put("preview", Preview.of(tour.lesson(), language, judge, album));
        slots.put("sprites", album.sprites());
        // One pass, so that an author's own "{{...}}" stays as it is.
        return SLOT.matcher(Html.resource("page/page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    private static String digest(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
