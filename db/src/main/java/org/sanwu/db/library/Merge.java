package org.sanwu.db.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.Study;

/** Joins two edits of one study so that neither is lost. */
final class Merge {
    private Merge() {}

    /**
     * Takes each chapter from whoever changed it. A chapter that both changed stays twice, mine under its id, and an edit
     * outweighs a deletion. Of two new titles, or two new values of a header, mine holds.
     */
    static Study of(Study base, Study mine, Study theirs) {
        Map<String, Chapter> old = byId(base);
        Map<String, Chapter> my = byId(mine);
        Map<String, Chapter> their = byId(theirs);
        boolean reordered = !shared(my, old).equals(shared(old, my));
        Set<String> order = new LinkedHashSet<>((reordered ? my : their).keySet());
        order.addAll((reordered ? their : my).keySet());
        List<Chapter> chapters = new ArrayList<>();
        for (String id : order) {
            Chapter a = my.get(id);
            Chapter b = their.get(id);
            boolean iChanged = !Objects.equals(a, old.get(id));
            boolean theyChanged = !Objects.equals(b, old.get(id)) && !Objects.equals(a, b);
            if (a != null && (iChanged || !theyChanged)) chapters.add(a);
            if (b != null && theyChanged) chapters.add(a != null && iChanged ? b.withId(Chapter.newId()) : b);
        }
        Study merged = new Study(
                mine.title().equals(base.title()) ? theirs.title() : mine.title(),
                items(base.tags(), mine.tags(), theirs.tags()),
                theirs.headers(),
                chapters.isEmpty() ? mine.chapters() : chapters);
        Set<String> renewed = mine.headers().stream()
                .filter(header -> !base.headers().contains(header))
                .map(Header::name)
                .collect(Collectors.toSet());
        return merged.withHeaders(items(base.headers(), mine.headers(), theirs.headers()).stream()
                .filter(header ->
                        !renewed.contains(header.name()) || mine.headers().contains(header))
                .toList());
    }

    static Map<String, Chapter> byId(Study study) {
        Map<String, Chapter> chapters = new LinkedHashMap<>();
        study.chapters().forEach(chapter -> chapters.put(chapter.id(), chapter));
        return chapters;
    }

    private static List<String> shared(Map<String, Chapter> ordered, Map<String, Chapter> other) {
        return ordered.keySet().stream().filter(other::containsKey).toList();
    }

    /** Mine, less what they removed and with what they added. */
    private static <T> List<T> items(List<T> base, List<T> mine, List<T> theirs) {
        return Stream.concat(
                        mine.stream().filter(item -> theirs.contains(item) || !base.contains(item)),
                        theirs.stream().filter(item -> !base.contains(item) && !mine.contains(item)))
                .toList();
    }
}
