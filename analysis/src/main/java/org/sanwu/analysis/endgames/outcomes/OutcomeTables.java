package org.sanwu.analysis.endgames.outcomes;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.blocks.OpenFiles;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;

/**
 * The outcome tables of a folder. It never solves. An outcome is for the side to move; a missing layer gives none, and
 * a damaged one throws {@link OutcomeFault#DAMAGED} or {@link TableFault#NEWER_FORMAT}. Thread-safe.
 */
public final class OutcomeTables {
    private static final ThreadLocal<LastUsed> LAST_USED = new ThreadLocal<>();

    private record LastUsed(OutcomeTables tables, OutcomeProber prober) {}

    private final OpenFiles<LayerId, Layer> files;

    public OutcomeTables(OpenFiles<LayerId, Layer> files) {
        this.files = files;
    }

    /** Whether the rules can have outcome tables, which know nothing of bans. */
    public static boolean covers(Rules rules) {
        return rules.reformBan() == 0;
    }

    /** The stones of the largest layer. */
    public static int mostStones(Rules rules) {
        return rules.stones(Side.WHITE) + rules.stones(Side.BLACK);
    }

    /** Whether the layer has a file, be it sound or not. */
    public boolean has(Rules rules, int stones) {
        return covers(rules) && Files.exists(new LayerId(rules, stones).file(files.directory()));
    }

    /** The stones of the layers that have a file, in order. */
    public List<Integer> solved(Rules rules) {
        return layers(rules).filter(stones -> has(rules, stones)).boxed().toList();
    }

    /** Whether every layer has a file. */
    public boolean isWhole(Rules rules) {
        return layers(rules).allMatch(stones -> has(rules, stones));
    }

    private static IntStream layers(Rules rules) {
        return IntStream.rangeClosed(LayerId.LEAST, mostStones(rules));
    }

    /** Throws {@link OutcomeFault#NOT_SOLVED} if it is missing. */
    public Layer layer(Rules rules, int stones) {
        Layer layer = files.get(new LayerId(rules, stones));
        if (layer == null) throw OutcomeFault.NOT_SOLVED.exception(rules, stones);
        return layer;
    }

    /** As {@link OutcomeProber#outcome(PackedPosition)}, on any thread. */
    public Optional<Outcome> outcome(PackedPosition position) {
        LastUsed last = LAST_USED.get();
        if (last == null || last.tables() != this || !last.prober().rules().equals(position.rules)) {
            last = new LastUsed(this, prober(position.rules));
            LAST_USED.set(last);
        }
        return Optional.ofNullable(last.prober().outcome(position));
    }

    /** A prober for one thread's hot loop. */
    public OutcomeProber prober(Rules rules) {
        return new OutcomeProber(rules, files);
    }
}
