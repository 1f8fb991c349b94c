package org.sanwu.analysis.engine.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.values.Assessment;

/**
 * What a review found.
 *
 * @param start the chapter's first position
 * @param values of every position reviewed, for its side to move
 * @param findings in the order of the tree
 */
public record Review(Position start, Map<Position, Assessment> values, List<MarkedMove> findings) {
    private static final int MOST_PROVED_PLIES = 15;
    private static final int MOST_ESTIMATED_PLIES = 5;

    public Review {
        values = Map.copyOf(values);
        findings = List.copyOf(findings);
    }

    /** A lapse, and the path that ends with it. */
    public record MarkedMove(MovePath path, Lapse lapse) {}

    /** White's view of a position, if it was reviewed. */
    public Optional<Assessment> forWhite(Position position) {
        return Optional.ofNullable(values.get(position)).map(value -> value.seenBy(Side.WHITE));
    }

    /**
     * Marks each lapse and adds the better line as a variation. Comments and the author's own verdicts stay. The
     * chapter may have been edited since; moves that have gone are passed over.
     */
    public Chapter applyTo(Chapter chapter) {
        if (!chapter.start().equals(start)) return chapter;
        Chapter marked = chapter;
        for (MarkedMove finding : findings) {
            if (chapter.find(finding.path()).isEmpty()) continue;
            EngineLine better = finding.lapse().better();
            int plies = better.assessment().proof().isPresent() ? MOST_PROVED_PLIES : MOST_ESTIMATED_PLIES;
            marked = marked.annotate(
                            finding.path(),
                            notes -> withVerdict(notes, finding.lapse().glyph()))
                    .addLine(
                            finding.path().parent(),
                            better.moves().stream().limit(plies).toList());
        }
        return marked;
    }

    private static Annotations withVerdict(Annotations notes, Glyph glyph) {
        return notes.glyphs().stream().anyMatch(Glyph::isVerdict) ? notes : notes.with(glyph);
    }
}
