package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.rules.Position;

/** Lets through only positions that are no near-duplicates of those that it let through before. */
public final class Varied implements Predicate<Position> {
    /** How many hits are looked through for a page of varied ones. */
    public static final int MOST_TRIED = 100_000;

    private final List<Position> passed = new ArrayList<>();

    @Override
    public boolean test(Position position) {
        for (Position earlier : passed) {
            if (Images.areNear(position, earlier)) return false;
        }
        return passed.add(position);
    }

    /** How many it has let through. */
    public int size() {
        return passed.size();
    }
}
