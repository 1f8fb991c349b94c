package org.sanwu.analysis.studies.pgn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.Study;

/** Gathers the games of a file into studies: a new {@code StudyName} starts one, and any other game joins the last. */
public final class Binder {
    private final List<Study> finished = new ArrayList<>();
    private final List<Chapter> chapters = new ArrayList<>();
    private final List<String> words = new ArrayList<>();
    private final List<Header> headers = new ArrayList<>();
    private String title = "";

    /** What a game's tags say of its study. */
    public record Cover(Optional<String> title, List<String> words, List<Header> headers) {
        public static Cover of(GameText game) {
            return new Cover(
                    game.tag(Tags.STUDY_NAME).map(TagPair::value),
                    game.tag(Tags.STUDY_TAGS)
                            .map(tag -> Tags.splitWords(tag.value()))
                            .orElse(List.of()),
                    game.tags().stream()
                            .filter(tag -> tag.name().startsWith(Tags.STUDY_PREFIX))
                            .map(tag -> new Header(tag.name().substring(Tags.STUDY_PREFIX.length()), tag.value()))
                            .toList());
        }
    }

    /** Adds a game. One that was refused has no chapter, but still speaks for its study. */
    public void add(Cover cover, Optional<Chapter> chapter) {
        if (cover.title().isPresent() && !cover.title().get().equals(title)) {
            finish();
            title = cover.title().get();
        }
        words.addAll(cover.words());
        Set<Header> known = cover.headers().isEmpty() ? Set.of() : new HashSet<>(headers);
        cover.headers().stream().filter(header -> !known.contains(header)).forEach(headers::add);
        chapter.ifPresent(chapters::add);
    }

    public List<Study> studies() {
        finish();
        return List.copyOf(finished);
    }

    private void finish() {
        if (!chapters.isEmpty()) finished.add(new Study(title, words, headers, chapters));
        chapters.clear();
        words.clear();
        headers.clear();
    }

    /** The first study with the chapters of all. */
    public static Study joined(List<Study> studies) {
        return studies.get(0)
                .withChapters(studies.stream()
                        .flatMap(study -> study.chapters().stream())
                        .toList());
    }
}
