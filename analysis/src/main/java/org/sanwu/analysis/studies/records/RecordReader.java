package org.sanwu.analysis.studies.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Binder;
import org.sanwu.analysis.studies.pgn.GameScanner;
import org.sanwu.analysis.studies.pgn.GameText;
import org.sanwu.analysis.studies.pgn.PgnFault;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Refusal;
import org.sanwu.analysis.studies.pgn.Source;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.analysis.work.Monitor;

/** Reads the games of one text and settles under which rules each is played. */
final class RecordReader {
    static final Comparator<Problem> IN_ORDER =
            Comparator.comparingInt(Problem::line).thenComparingInt(Problem::column);

    private static final int GAMES_IN_A_STEP = 100;

    private final Source source;
    private final @Nullable Rules given;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Set<Rules> kept = new HashSet<>();

    /**
     * A game with the attempts at it that succeeded.
     *
     * @param tried whether nobody named its rules
     */
    private record Entry(int start, Binder.Cover cover, List<ReplayedGame> fits, boolean tried) {
        List<Rules> rules() {
            return fits.stream().map(ReplayedGame::rules).toList();
        }
    }

    RecordReader(Source source, @Nullable Rules given) {
        this.source = source;
        this.given = given;
    }

    Reading read(Monitor monitor) {
        GameScanner.checkLimits(source, monitor);
        GameScanner scanner = new GameScanner(source, true, problems::add);
        for (Optional<GameText> game = scanner.next(); game.isPresent(); game = scanner.next()) {
            monitor.throwIfCancelled();
            entries.add(entry(game.get()));
            if (entries.size() % GAMES_IN_A_STEP == 0) monitor.progress(scanner.progress());
        }
        if (entries.isEmpty()) return Reading.refused(source.refusal(0, PgnFault.NO_GAME.with()));
        return settle();
    }

    private Entry entry(GameText game) {
        List<ReplayedGame> attempts = List.of();
        boolean tried = false;
        try {
            if (game.malformed().isPresent())
                throw new Refusal(game.malformed().stream().toList());
            Optional<Rules> rules = rules(game);
            tried = rules.isEmpty();
            attempts = tried ? ReplayedGame.underDefaults(game) : List.of(ReplayedGame.of(game, rules.get()));
            if (attempts.get(0).chapter().isEmpty())
                throw new Refusal(attempts.get(0).problems());
        } catch (Refusal refusal) {
            problems.addAll(refusal.problems());
            return new Entry(game.start(), Binder.Cover.of(game), List.of(), false);
        }
        return new Entry(game.start(), Binder.Cover.of(game), attempts, tried);
    }

    private Optional<Rules> rules(GameText game) {
        Optional<Rules> own = game.rules()
                .or(() -> game.tag(Tags.VARIANT)
                        .filter(tag -> given == null || !Sanmill.isForeign(tag.value()))
                        .flatMap(tag -> game.read(tag, Sanmill::rules)));
        if (given == null) return own;
        if (own.isPresent() && !own.get().equals(given) && kept.add(own.get()))
            problems.add(source.warning(game.start(), RecordFault.OWN_RULES_KEPT.with(own.get(), given)));
        return Optional.of(own.orElse(given));
    }

    /** A short game fits several rules, so the other games of its file that name none have a say. */
    private Reading settle() {
        Set<Rules> common = Stream.of(Game.values()).map(Game::rules).collect(Collectors.toCollection(HashSet::new));
        entries.stream().filter(Entry::tried).forEach(entry -> common.retainAll(entry.rules()));
        Binder binder = new Binder();
        Set<Rules> question = new LinkedHashSet<>();
        Map<Rules, List<Entry>> found = new LinkedHashMap<>();
        for (Entry entry : entries) {
            List<ReplayedGame> fits = entry.fits().stream()
                    .filter(fit -> !entry.tried() || common.isEmpty() || common.contains(fit.rules()))
                    .toList();
            if (fits.size() > 1) {
                List<Rules> choice = fits.stream().map(ReplayedGame::rules).toList();
                if (question.addAll(choice))
                    problems.add(source.refusal(entry.start(), RecordFault.SEVERAL_RULES_FIT.with(choice)));
            } else if (fits.size() == 1) {
                problems.addAll(fits.get(0).problems());
                if (entry.tried())
                    found.computeIfAbsent(fits.get(0).rules(), unused -> new ArrayList<>())
                            .add(entry);
            }
            binder.add(entry.cover(), fits.size() == 1 ? fits.get(0).chapter() : Optional.empty());
        }
        found.forEach((rules, games) ->
                problems.add(source.warning(games.get(0).start(), RecordFault.RULES_FOUND.with(rules, games.size()))));
        problems.sort(IN_ORDER);
        return new Reading(binder.studies(), problems, List.copyOf(question));
    }
}
