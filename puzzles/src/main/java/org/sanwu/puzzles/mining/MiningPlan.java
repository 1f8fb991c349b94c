package org.sanwu.puzzles.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.TableSearch;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.PuzzleFault;
import org.sanwu.puzzles.puzzle.Theme;

/**
 * What to mine. Nothing in mining looks at a clock, so the same plan gives the same set.
 *
 * @param origins none for the usual: the tables, and self-play for what they cannot give
 * @param query what the tables are searched for, or empty
 * @param theme one that every puzzle must show, if any
 * @param level that of every puzzle, if any
 * @param effort from 1; so many times as many good puzzles are found, to keep the most varied
 */
public record MiningPlan(
        Rules rules,
        Set<Origin> origins,
        String query,
        @Nullable Theme theme,
        @Nullable Level level,
        int count,
        long seed,
        int effort) {
    public static final int MOST_PUZZLES = 10_000;

    private static final Set<Theme> OF_GAMES =
            Set.of(Theme.MAKE_PATTERN, Theme.BLOCK, Theme.FORCING_MOVES, Theme.ONLY_WIN);
    private static final Set<Theme> OF_PLACING = Set.of(Theme.PLACING, Theme.GREY_STONE_BLOCK);
    private static final Set<Theme> OF_MANY_STONES =
            Set.of(Theme.BLOCKADE, Theme.RUNNING_MILL, Theme.FIVE_LINE, Theme.LONG_DIAGONAL);

    public MiningPlan {
        if (theme != null && !theme.occursIn(rules))
            throw PuzzleFault.THEME_NOT_IN_GAME.exception(theme.toString(), rules.toString());
        // Only games have the themes of the goals about stones.
        boolean ofGames = theme != null && OF_GAMES.contains(theme) && origins.isEmpty() && query.isBlank();
        origins = ofGames ? Set.of(Origin.REAL_GAMES) : Set.copyOf(origins);
    }

    /** The puzzles, the easiest first, and fewer than the count if no more are found. */
    public Harvest mine(DataFolder folder, Monitor monitor) {
        TableStore store = folder.tables();
        // Proofs that other work has left in the folder would make the set depend on that work.
        KnownValues tables = KnownValues.of(store);
        List<PositionSource> sources = new ArrayList<>();
        if (origins.contains(Origin.GAMES))
            sources.add(PositionSource.games(tables, games(StudyLibrary.of(folder)), monitor));
        if (origins.contains(Origin.SELF_PLAY)) sources.addAll(selfPlay());
        if (!query.isBlank()) sources.add(PositionSource.hits(tables, hits(store, monitor)));
        else if ((origins.isEmpty() || origins.contains(Origin.TABLES)) && suitsSmallTables())
            sources.add(PositionSource.tables(tables, rules, seed));

        Miner miner = new Miner(this, monitor);
        // The progress is the miner's, and not that of each proof on the way.
        GameMiner tactics = new GameMiner(this, miner, tables.values(() -> monitor.cancelled()));
        if (origins.contains(Origin.REAL_GAMES)) tactics.realGames(count / (sources.size() + 1));
        miner.share(sources);
        if (origins.contains(Origin.GAMES)) tactics.ownGames(games(StudyLibrary.of(folder)));
        if (origins.isEmpty() && query.isBlank()) miner.share(selfPlay());
        return miner.harvest();
    }

    boolean wants(Puzzle puzzle) {
        return (theme == null || puzzle.themes().contains(theme)) && (level == null || puzzle.level() == level);
    }

    private Stream<Chapter> games(StudyLibrary library) {
        List<StudyEntry> studies = new ArrayList<>(library.list());
        Collections.shuffle(studies, new Random(seed));
        return studies.stream()
                .flatMap(entry -> library.load(entry.id()).study().chapters().stream())
                .filter(game -> game.rules().equals(rules));
    }

    private Stream<Position> hits(TableStore store, Monitor monitor) {
        TableSearch search = TableSearch.prepare(store, SearchQuery.parse(rules, query), monitor, Field.DEPTH);
        search.coverage().blocker().ifPresent(gap -> {
            throw TableFault.NOT_SOLVED.exception(gap.rules().toString(), gap.table());
        });
        return search.shuffled(seed, monitor).map(Hit::position);
    }

    private boolean suitsSmallTables() {
        return theme == null || !(OF_PLACING.contains(theme) || OF_MANY_STONES.contains(theme));
    }

    private List<PositionSource> selfPlay() {
        if (theme == Theme.DEFENCE) return List.of();
        PositionSource placing = PositionSource.selfPlay(rules, Phase.PLACE, theme, seed);
        if (theme != null && OF_PLACING.contains(theme)) return List.of(placing);
        return List.of(placing, PositionSource.selfPlay(rules, Phase.MOVE, theme, seed));
    }
}
