package org.sanwu.analysis.engine.review;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;

/**
 * Judges the moves of a line from the last to the first. A move is worth what the game made of it, so a loss that no
 * alternative avoids is handed back to an earlier move, even one beyond the horizon of a search.
 */
record Hindsight(Examiner examiner) {
    /** Falls in {@link Standing} that are worth a look at an alternative, and a close look. */
    private static final double NOTICEABLE = 0.02;

    private static final double SUSPICIOUS = 0.06;

    /** The least loss, in stones, that makes an oversight. */
    private static final double COSTLY = 0.4;

    /** The share of the best move's gain that is nearly as good. */
    private static final double NEARLY = 0.75;

    /** The moves of a line, which is not empty, in their order. */
    List<JudgedMove> judge(List<Place> line, Monitor monitor) {
        Deque<JudgedMove> judged = new ArrayDeque<>();
        for (int i = line.size() - 1; i >= 0; i--) {
            judged.addFirst(judge(line.get(i), Optional.ofNullable(judged.peekFirst())));
            monitor.progress((double) judged.size() / line.size());
        }
        return List.copyOf(judged);
    }

    private JudgedMove judge(Place place, Optional<JudgedMove> next) {
        Position position = place.parent().position();
        Examiner.Look after = examiner.look(place.position());
        Examiner.Look look = examiner.look(position);
        Assessment worth = next.map(JudgedMove::before).orElse(after.value()).before(position);
        if (look.proof().filter(proof -> proof.outcome() == Outcome.LOSS).isPresent()) worth = look.value();
        EngineLine played = new EngineLine(List.of(place.move()), worth);

        boolean proved = look.proof().isPresent();
        double searchedCost = Standing.stonesBetween(
                look.searched().assessment(), after.searched().assessment());
        Lapse lapse = new Lapse(
                proved ? againstProof(position, played, searchedCost) : againstEstimate(position, played), played);
        Assessment best = lapse.better().assessment();
        boolean won = best instanceof Proof proof && proof.outcome() == Outcome.WIN;
        Assessment before = proved ? look.value() : won ? best : Standing.asEstimate(best);
        if (lapse.better().equals(played))
            return new JudgedMove(place, before, lapse, Diagnosis.of(Cause.OTHER), false);

        Causes.Found found = Causes.atAGlance(place, plainTake(position, lapse).orElse(lapse), replies(place, lapse));
        double cost = proved ? searchedCost : Standing.stonesBetween(best, worth);
        boolean oversight = found.diagnosis().cause().isOversight() && (cost >= COSTLY || lapse.isProved());
        return new JudgedMove(place, before, found.lapse(), found.diagnosis(), oversight);
    }

    private EngineLine againstProof(Position position, EngineLine played, double cost) {
        double fall = Standing.of(examiner.look(position).value()) - Standing.of(played.assessment());
        if (fall < NOTICEABLE && cost < COSTLY) return played;
        EngineLine best = examiner.best(position);
        return Mirrors.of(position, played.first()).contains(best.first()) ? played : best;
    }

    private EngineLine againstEstimate(Position position, EngineLine played) {
        Assessment hoped = examiner.look(position).value();
        double fall = Standing.of(hoped) - Standing.of(played.assessment());
        if (fall < NOTICEABLE && Standing.stonesBetween(hoped, played.assessment()) < COSTLY) return played;
        return examiner.rival(position, played.first(), fall >= SUSPICIOUS)
                .filter(rival -> new Lapse(rival, played).fall() > 0)
                .orElse(played);
    }

    /** A take that was there to be had is easier to see than a subtler move, so it stands in if it is nearly as good. */
    private Optional<Lapse> plainTake(Position position, Lapse lapse) {
        if (Stream.of(lapse.better(), lapse.played())
                .anyMatch(line -> !line.first().takes().isEmpty())) return Optional.empty();
        return examiner.bestTake(position, any -> true)
                .map(take -> new EngineLine(
                        List.of(take),
                        examiner.look(position.playUnchecked(take)).value().before(position)))
                .map(take -> new Lapse(take, lapse.played()))
                .filter(plain -> plain.fall() > 0 && plain.fall() >= (lapse.isProved() ? 1 : NEARLY) * lapse.fall());
    }

    /**
     * The enemy's best answer, and then those that are plainer and still refute: the one in the game, and a take on the
     * point that the better move would have blocked.
     */
    private List<Move> replies(Place place, Lapse lapse) {
        Position after = place.position();
        if (after.result().isPresent()) return List.of();
        Stream<Move> inTheGame = place.children().stream().limit(1).map(Place::move);
        Optional<Move> unblocked = examiner.bestTake(
                after,
                reply -> Objects.equals(reply.to(), lapse.better().first().to()));
        return Stream.concat(
                        Stream.of(examiner.best(after).first()),
                        Stream.concat(inTheGame, unblocked.stream())
                                .filter(reply -> !reply.takes().isEmpty() && refutes(place, lapse, reply)))
                .toList();
    }

    /** Whether the reply keeps a proved result, or else at least half of what the move gave away. */
    private boolean refutes(Place place, Lapse lapse, Move reply) {
        Assessment left =
                examiner.look(place.position().playUnchecked(reply)).value().seenBy(place.mover());
        double regained = Standing.of(left) - Standing.of(lapse.played().assessment());
        return regained <= (lapse.isProved() ? 0 : Math.max(NOTICEABLE, lapse.fall() / 2));
    }
}
