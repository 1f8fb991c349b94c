package org.sanwu.puzzles.repertoire;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sanwu.db.training.DrillRow;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Schedule;

/** When each card that a pupil has met comes back. */
public final class Memory {
    /** A card that has been recalled after every gap is here without a time. */
    private final Map<String, Optional<Instant>> reviews = new HashMap<>();

    private record Recall(Instant at, Grade grade) implements Schedule.Attempt {}

    /**
     * How a repertoire's cards stand at one moment.
     *
     * @param due the longest overdue first
     * @param next when the first of the waiting ones is due
     */
    public record Standing(List<Card> due, List<Card> fresh, int waiting, int learnt, Optional<Instant> next) {}

    /** A puzzle that is solved at once is done with, but a move has to be kept: so a card's first go counts as a miss. */
    public Memory(List<DrillRow> oldestFirst) {
        Map<String, List<Recall>> recalls = new HashMap<>();
        for (DrillRow row : oldestFirst) {
            List<Recall> earlier = recalls.computeIfAbsent(row.card(), unused -> new ArrayList<>());
            earlier.add(new Recall(row.at(), row.recalled() && !earlier.isEmpty() ? Grade.SOLVED : Grade.MISSED));
        }
        recalls.forEach((card, attempts) -> reviews.put(card, Schedule.due(attempts)));
    }

    boolean isDue(String card, Instant now) {
        return reviews.getOrDefault(card, Optional.empty())
                .filter(time -> !time.isAfter(now))
                .isPresent();
    }

    public Standing standing(Repertoire repertoire, Instant now) {
        SortedMap<Instant, List<Card>> byTime = new TreeMap<>();
        List<Card> fresh = new ArrayList<>();
        for (Card card : repertoire.cards()) {
            String id = card.id();
            if (!reviews.containsKey(id)) fresh.add(card);
            else
                reviews.get(id)
                        .ifPresent(time -> byTime.computeIfAbsent(time, unused -> new ArrayList<>())
                                .add(card));
        }
        Instant later = now.plusNanos(1);
        List<Card> due =
                byTime.headMap(later).values().stream().flatMap(List::stream).toList();
        int waiting =
                byTime.tailMap(later).values().stream().mapToInt(List::size).sum();
        return new Standing(
                due,
                List.copyOf(fresh),
                waiting,
                repertoire.cards().size() - due.size() - fresh.size() - waiting,
                byTime.tailMap(later).keySet().stream().findFirst());
    }
}
