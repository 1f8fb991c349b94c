package org.sanwu.puzzles.training;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * A run of puzzles with an end. A short pool is gone through whole and in its order, and from a long one the
 * {@link Coach} picks a few.
 *
 * @param steps the puzzles that have come up, the present one last
 * @param resting the ids of those that were skipped or have only just been seen, which wait while there are others
 */
public record Round(List<Puzzle> pool, List<Step> steps, Set<String> resting) {
    private static final int MOST_WHOLE = 30;
    private static final int PICKED = 6;

    public Round {
        pool = List.copyOf(pool);
        steps = List.copyOf(steps);
        resting = Set.copyOf(resting);
    }

    /** A puzzle with its grade, of which it has none while it is open or after a skip. */
    public record Step(Puzzle puzzle, Optional<Grade> grade) {
        /** Whether it was solved with no mistake, with a hint or without. */
        public boolean isSolved() {
            return grade.filter(given -> given.score() > 0).isPresent();
        }
    }

    public static Round of(List<Puzzle> pool) {
        return new Round(pool, List.of(), Set.of());
    }

    /** As {@link #of}, but a short pool that was left half done goes on from there. */
    public static Round resumed(List<Puzzle> pool, Logbook history) {
        Map<String, Grade> latest = new HashMap<>();
        history.attempts().forEach(attempt -> latest.put(attempt.puzzle(), attempt.grade()));
        List<Step> done = pool.stream()
                .filter(puzzle -> latest.containsKey(puzzle.id()))
                .map(puzzle -> new Step(puzzle, Optional.ofNullable(latest.get(puzzle.id()))))
                .toList();
        return of(pool).isWhole() && done.size() < pool.size() ? new Round(pool, done, Set.of()) : of(pool);
    }

    /** Whether it goes through all of its pool. */
    public boolean isWhole() {
        return pool.size() <= MOST_WHOLE;
    }

    public int size() {
        return isWhole() ? pool.size() : PICKED;
    }

    /** Whether no puzzle follows the present one. */
    public boolean isFull() {
        return steps.size() >= size();
    }

    /** The puzzle that follows, unless the round is full. */
    public Optional<Puzzle> next(Logbook history, Instant now) {
        if (isFull()) return Optional.empty();
        List<Puzzle> left = new ArrayList<>(pool);
        steps.forEach(step -> left.remove(step.puzzle()));
        if (isWhole()) return left.stream().findFirst();
        List<Puzzle> rested =
                left.stream().filter(puzzle -> !resting.contains(puzzle.id())).toList();
        return Coach.next(rested.isEmpty() ? left : rested, history, now);
    }

    /** With this as the present puzzle. */
    public Round with(Puzzle puzzle) {
        return with(new Step(puzzle, Optional.empty()));
    }

    /** With the present puzzle's grade. */
    public Round graded(Grade grade) {
        return with(new Step(steps.get(steps.size() - 1).puzzle(), Optional.of(grade)));
    }

    private Round with(Step last) {
        Stream<Step> others = steps.stream().filter(step -> !step.puzzle().equals(last.puzzle()));
        return new Round(pool, Stream.concat(others, Stream.of(last)).toList(), resting);
    }

    /** The puzzles that were missed or skipped. */
    public List<Puzzle> unsolved() {
        return steps.stream().filter(step -> !step.isSolved()).map(Step::puzzle).toList();
    }

    /** The next round from the same pool. A puzzle that was tried rests for one round, and a skipped one until it is tried. */
    public Round following(Logbook history) {
        Set<String> waiting = new HashSet<>(resting);
        waiting.removeAll(history.byPuzzle().keySet());
        steps.forEach(step -> waiting.add(step.puzzle().id()));
        return new Round(pool, List.of(), waiting);
    }
}
