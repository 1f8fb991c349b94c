package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One or more chapters under a title. An edit that changes nothing returns the same study, and every edit shares the
 * chapters that it leaves alone.
 *
 * @param title may be empty
 * @param tags the words by which the library sorts it
 * @param headers the tags of its record that hold for the whole study and have no other place here, in their order
 */
public record Study(String title, List<String> tags, List<Header> headers, List<Chapter> chapters) {
    public Study {
        tags = tags.stream()
                .map(String::strip)
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .toList();
        headers = List.copyOf(headers);
        chapters = List.copyOf(chapters);
        if (chapters.isEmpty()) throw new IllegalArgumentException("a study needs a chapter");
        if (chapters.stream().map(Chapter::id).distinct().count() < chapters.size())
            throw new IllegalArgumentException("two chapters have one id");
    }

    public static Study of(String title, Chapter chapter) {
        return of(title, List.of(chapter));
    }

    public static Study of(String title, List<Chapter> chapters) {
        return new Study(title, List.of(), List.of(), chapters);
    }

    public Optional<String> header(String name) {
        return Header.find(headers, name);
    }

    /** The chapter's place in the study, or -1. */
    public int indexOf(String chapterId) {
        for (int i = 0; i < chapters.size(); i++) {
            if (chapters.get(i).id().equals(chapterId)) return i;
        }
        return -1;
    }

    public Optional<Chapter> chapter(String id) {
        int index = indexOf(id);
        return index < 0 ? Optional.empty() : Optional.of(chapters.get(index));
    }

    public Study withTitle(String newTitle) {
        return orThis(new Study(newTitle, tags, headers, chapters));
    }

    public Study withTags(List<String> newTags) {
        return orThis(new Study(title, newTags, headers, chapters));
    }

    public Study withHeaders(List<Header> newHeaders) {
        return orThis(new Study(title, tags, newHeaders, chapters));
    }

    public Study withHeader(String name, String value) {
        return withHeaders(new Header(name, value).putInto(headers));
    }

    public Study withChapters(List<Chapter> newChapters) {
        return orThis(new Study(title, tags, headers, newChapters));
    }

    /** Puts the chapter in the place of the one with its id, or else at the end. */
    public Study with(Chapter chapter) {
        List<Chapter> changed = new ArrayList<>(chapters);
        int index = indexOf(chapter.id());
        if (index < 0) changed.add(chapter);
        else changed.set(index, chapter);
        return withChapters(changed);
    }

    /** The same with a new id for every chapter, as a copy needs. */
    public Study withNewIds() {
        return withChapters(chapters.stream()
                .map(chapter -> chapter.withId(Chapter.newId()))
                .toList());
    }

    /** Whether the two differ in nothing but the ids of their chapters. */
    public boolean sameContent(Study other) {
        return chapters.size() == other.chapters.size()
                && equals(other.withChapters(IntStream.range(0, chapters.size())
                        .mapToObj(i ->
                                other.chapters.get(i).withId(chapters.get(i).id()))
                        .toList()));
    }

    private Study orThis(Study changed) {
        return changed.equals(this) ? this : changed;
    }
}
