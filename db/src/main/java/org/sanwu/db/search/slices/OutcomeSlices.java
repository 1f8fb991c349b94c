package org.sanwu.db.search.slices;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.outcomes.Colourings;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;

/**
 * One material of an outcome table. All positions of a slice have the same occupied points, and its slots are the ways to
 * share those out. The codes are those of the shortest loss and win, and stand for any length.
 */
public final class OutcomeSlices implements Slices {
    private static final List<Outcome> BY_CODE = List.of(Outcome.DRAW, Outcome.LOSS, Outcome.WIN);
    private static final int[] VALUE_CODES =
            BY_CODE.stream().mapToInt(Features::codeWithoutLength).toArray();

    private final Layer layer;
    private final Material material;
    private final int stones;

    /** The file has the full board as lost, whatever the rules say. */
    private final boolean allDrawn;

    private volatile int @Nullable [] colourings;

    public OutcomeSlices(Rules rules, Layer layer, Material material) {
        this.layer = layer;
        this.material = material;
        stones = material.own() + material.enemy();
        allDrawn = stones == rules.board().size()
                && !rules.hasTakePhases()
                && rules.fullBoardResult(Side.WHITE) == Result.DRAW;
    }

    @Override
    public Material material() {
        return material;
    }

    @Override
    public int count() {
        return layer.slices();
    }

    @Override
    public int slots() {
        return Ranking.count(stones, material.own());
    }

    @Override
    public Slice slice(int slice) {
        Occupancies numbering = layer.occupancies();
        int occupied = numbering.occupied(slice);
        int symmetries = numbering.stabiliser(slice) & ~1;
        int[] bySlot = colourings();
        return new Slice() {
            @Override
            public int endSlot() {
                return bySlot.length;
            }

            @Override
            public SliceCodes codes(boolean keep) {
                return new SliceCodes(read(slice, bySlot), 0, null);
            }

            @Override
            public void put(int slot, PackedPosition position) {
                position.own = Bits.expand(bySlot[slot], occupied);
                position.enemy = occupied ^ position.own;
            }

            @Override
            public boolean repeats() {
                return symmetries != 0;
            }

            @Override
            public boolean isLive(int slot) {
                int own = Bits.expand(bySlot[slot], occupied);
                for (int rest = symmetries; rest != 0; rest &= rest - 1) {
                    if (numbering.turned(own, rest) < own) return false;
                }
                return true;
            }
        };
    }

    private int[] colourings() {
        int[] ready = colourings;
        if (ready == null) {
            ready = Ranking.sets(stones, material.own());
            colourings = ready;
        }
        return ready;
    }

    private byte[] read(int slice, int[] bySlot) {
        byte[] codes = new byte[bySlot.length];
        if (allDrawn) return codes;
        long[] won = new long[Colourings.words(stones)];
        long[] drawn = new long[won.length];
        layer.read(slice, won, drawn);
        for (int slot = 0; slot < codes.length; slot++) {
            int colouring = bySlot[slot];
            int word = colouring >>> Colourings.INNER;
            codes[slot] = (byte) (1 + ((won[word] >>> colouring) & 1) - ((drawn[word] >>> colouring) & 1));
        }
        return codes;
    }

    @Override
    public Condition narrow(Condition condition, int slice) {
        return Narrowing.byOccupied(condition, layer.occupied(slice));
    }

    @Override
    public int[] codes() {
        if (allDrawn) return new int[] {ValueCode.DRAW};
        OutcomeCounts counts = layer.counts(material);
        long[] byCode = {counts.drawn(), counts.lost(), counts.won()};
        return IntStream.range(0, byCode.length)
                .filter(code -> byCode[code] > 0)
                .toArray();
    }

    @Override
    public int valueCode(int code) {
        return VALUE_CODES[code];
    }

    @Override
    public Proof value(Position position, int code) {
        return Proof.of(position, BY_CODE.get(code));
    }
}
