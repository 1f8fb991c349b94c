package org.sanwu.analysis.engine.explain;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.explain.Fact.OnlyMove.Reason;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.engine.search.StoneGoal;
import org.sanwu.analysis.engine.search.StoneSearch;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/** Gathers the facts of a position, the most telling first. It runs a few short searches on the caller's thread. */
public final class Explainer {
    private static final SearchLimit EFFORT = SearchLimit.ofNodes(100_000);

    private static final int MOST_MOVES_TO_A_STONE = 3;
    /** A second best move whose chance of winning is so much lower leaves only one good one. */
    private static final double FAR_BEHIND = 0.2;

    private final ValueLookup tables;

    public Explainer(ValueLookup tables) {
        this.tables = tables;
    }

    /** The facts that go with an analysis. None for a finished game, or for a position in which nothing is happening. */
    public List<Fact> explain(Analysis analysis, Monitor monitor) {
        if (analysis.lines().isEmpty()) return List.of();
        Position position = analysis.position();
        Side mover = position.turn();
        Move best = analysis.lines().get(0).first();
        Optional<Position> turned = Threats.withTurn(position, mover.other());
        Optional<Fact> threat = Threats.threat(position);
        boolean takes =
                position.legalMoves().stream().anyMatch(move -> !move.takes().isEmpty());
        Optional<Fact> only = onlyMove(analysis, monitor);
        Optional<Fact> stone = stone(analysis, monitor);
        return Stream.of(
                        blocked(position, best),
                        Threats.forbidden(position),
                        only.filter(Predicate.not(Explainer::isGuess)),
                        stone,
                        only.filter(fact -> isGuess(fact) && stone.isEmpty()),
                        naturalMove(analysis, monitor),
                        blockade(position, analysis.lines().get(0)),
                        turned.flatMap(other -> zugzwang(position, other)),
                        Threats.runningMill(position).or(() -> canTake(position, best)),
                        turned.flatMap(Threats::runningMill).or(() -> threat),
                        idea(position, best),
                        Threats.protection(position, mover.other()).filter(fact -> takes),
                        turned.flatMap(Threats::forbidden),
                        Threats.protection(position, mover).filter(fact -> threat.isPresent()))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Fact> blocked(Position position, Move best) {
        if (!best.isPass()) return Optional.empty();
        return Optional.of(
                new Fact.Blocked(position.turn(), position.board().points(position.stones(position.turn()))));
    }

    private static Optional<Fact> blockade(Position position, EngineLine best) {
        if (best.assessment().proof().isEmpty()) return Optional.empty();
        Position end = MovePath.of(best.moves()).end(position);
        Side side = end.turn();
        if (end.count(side) < Material.LEAST || !end.result().equals(Optional.of(Result.winFor(side.other()))))
            return Optional.empty();
        List<Point> stuck = position.board().points(position.stones(side)).stream()
                .filter(stone -> (position.board().neighbours(stone.index())
                                & position.setup().vacant())
                        == 0)
                .toList();
        return Optional.of(new Fact.Blockade(side, stuck));
    }

    private Optional<Fact> onlyMove(Analysis analysis, Monitor monitor) {
        Position position = analysis.position();
        Move best = analysis.lines().get(0).first();
        List<Move> same = Mirrors.of(position, best);
        List<RatedMove> others = tables.moves(position).stream()
                .filter(rated -> !same.contains(rated.move()))
                .toList();
        Optional<Reason> reason =
                others.isEmpty() ? Optional.of(Reason.NO_OTHER_IS_LEGAL) : whyNoOther(analysis, others, monitor);
        return reason.filter(each -> !best.isPass()).map(each -> new Fact.OnlyMove(best, same.size() > 1, each));
    }

    private Optional<Reason> whyNoOther(Analysis analysis, List<RatedMove> others, Monitor monitor) {
        EngineLine best = analysis.lines().get(0);
        Optional<Outcome> result = best.assessment().proof().map(Proof::outcome);
        boolean wins = result.equals(Optional.of(Outcome.WIN));
        if (result.equals(Optional.of(Outcome.LOSS))) return Optional.empty();
        if (wins && others.stream().allMatch(rated -> rated.proof().isPresent() && !rated.is(Outcome.WIN)))
            return Optional.of(Reason.NO_OTHER_WINS);
        List<EngineLine> two = analysis.lines().size() > 1
                ? analysis.lines()
                : new Engine(tables)
                        .analyse(analysis.position(), EFFORT, 2, monitor, each -> {})
                        .lines();
        if (!two.get(0).first().equals(best.first())) return Optional.empty();
        // A search ranks a move below a lost one only if that is proved lost too.
        if (two.get(1).assessment() instanceof Proof second && second.outcome() == Outcome.LOSS)
            return Optional.of(wins ? Reason.NO_OTHER_WINS : Reason.THE_OTHERS_LOSE);
        boolean far = result.isEmpty()
                && two.get(0).assessment().chance() - two.get(1).assessment().chance() >= FAR_BEHIND;
        return Optional.of(Reason.THE_OTHERS_SEEM_WORSE).filter(reason -> far);
    }

    private static boolean isGuess(Fact fact) {
        return fact instanceof Fact.OnlyMove only && only.reason() == Reason.THE_OTHERS_SEEM_WORSE;
    }

    /** What can be proved of the next stone, where the game's result is not proved. */
    private static Optional<Fact> stone(Analysis analysis, Monitor monitor) {
        Position position = analysis.position();
        if (analysis.assessment().proof().isPresent() || position.legalMoves().size() == 1) return Optional.empty();
        Move best = analysis.lines().get(0).first();
        StoneSearch search = new StoneSearch();
        Optional<Fact.WinsStone> other = Optional.empty();
        Monitor brief = () -> search.nodes() > EFFORT.nodes() || monitor.cancelled();
        try {
            for (int moves = 1; moves <= MOST_MOVES_TO_A_STONE; moves++) {
                StoneGoal goal = StoneGoal.of(position.turn(), moves).after(position, best);
                if (search.reaches(position.playUnchecked(best), goal, brief)) {
                    return moves == 1
                            ? Optional.empty()
                            : Optional.of(new Fact.WinsStone(position.turn(), best, moves, true));
                }
                if (search.safeMoves(position, moves, brief).equals(List.of(best)))
                    return Optional.of(new Fact.OnlySafe(best, moves));
                if (other.isEmpty()) {
                    int within = moves;
                    other = search.winningMoves(position, moves, brief).stream()
                            .findFirst()
                            .map(move -> new Fact.WinsStone(position.turn(), move, within, false));
                }
            }
        } catch (CancellationException tooDear) {
            monitor.throwIfCancelled();
        }
        return other.filter(fact -> fact.moves() > 1).map(Fact.class::cast);
    }

    /** The natural move is the best-looking take, or else the best-looking move, to a search of one ply. */
    private Optional<Fact> naturalMove(Analysis analysis, Monitor monitor) {
        return new Engine(ValueLookup.NONE)
                .rank(analysis.position(), 1, monitor).stream()
                        .map(EngineLine::first)
                        .min(Comparator.comparing(move -> move.takes().isEmpty()))
                        .flatMap(natural -> Lapse.of(
                                analysis, natural, after -> new Engine(tables).analyse(after, EFFORT, monitor)))
                        .map(Fact.NaturalMoveFails::new);
    }

    private Optional<Fact> zugzwang(Position position, Position turned) {
        Optional<Outcome> now = tables.lookUp(position).map(Proof::outcome);
        return now.flatMap(outcome -> tables.lookUp(turned)
                .map(value -> value.outcome().opposite())
                .filter(otherwise -> otherwise.compareTo(outcome) > 0)
                .map(otherwise -> new Fact.Zugzwang(position.turn(), otherwise)));
    }

    private static Optional<Fact> canTake(Position position, Move best) {
        List<Move> closing = Threats.closing(position);
        Move stem = best.taking(List.of());
        return closing.stream()
                .findFirst()
                .map(first -> closing.contains(stem) ? stem : first)
                .map(move -> new Fact.CanTake(
                        position.turn(), move, position.formedBy(move).get(0)));
    }

    /** What a best move that takes nothing is for. */
    private static Optional<Fact> idea(Position position, Move best) {
        if (!best.takes().isEmpty() || best.isPass()) return Optional.empty();
        Optional<Pattern> left = Threats.left(position, best);
        if (left.isPresent())
            return Optional.of(new Fact.Opens(best, left.get(), position.rules().reformBan()));
        List<Move> before = Threats.closing(position);
        return Threats.withTurn(position.playUnchecked(best), position.turn())
                .flatMap(after -> Threats.closing(after).stream()
                        .filter(next -> before.stream().noneMatch(old -> Objects.equals(old.to(), next.to())))
                        .findFirst()
                        .map(next -> new Fact.Prepares(
                                best, next, after.formedBy(next).get(0))));
    }
}
