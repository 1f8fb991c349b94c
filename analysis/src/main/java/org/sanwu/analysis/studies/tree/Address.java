package org.sanwu.analysis.studies.tree;

/** Where a node is within a study. */
public record Address(String chapterId, MovePath path) {
    public static Address start(Chapter chapter) {
        return new Address(chapter.id(), MovePath.ROOT);
    }
}
