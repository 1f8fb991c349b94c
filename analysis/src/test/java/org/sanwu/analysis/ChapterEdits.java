package org.sanwu.analysis;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;

/** Edits of a study that only tests make in one call. */
public final class ChapterEdits {
    private ChapterEdits() {}

    public static Study without(Study study, String chapterId) {
        List<Chapter> others = new ArrayList<>(study.chapters());
        others.remove(study.indexOf(chapterId));
        return study.withChapters(others);
    }

    public static Study moveChapter(Study study, String chapterId, int index) {
        List<Chapter> moved = new ArrayList<>(study.chapters());
        moved.add(index, moved.remove(study.indexOf(chapterId)));
        return study.withChapters(moved);
    }
}
