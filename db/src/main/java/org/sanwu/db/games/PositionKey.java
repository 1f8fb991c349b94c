package org.sanwu.db.games;

import java.nio.ByteBuffer;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.packed.PackedMove;

/**
 * A position as the start of an index term, the same for all its images. A move adds a few bytes, the same for its twins.
 * The start is a 64-bit hash, so among ten million positions a look-up meets a stranger once in a million million.
 */
@SuppressWarnings("EnumOrdinal") // The index has a form number, and is rebuilt when that rises.
final class PositionKey {
    private final List<Symmetry> symmetries;
    private final long hash;

    /** The set of symmetries that give the position's least image. */
    private final int turns;

    PositionKey(Position position) {
        Setup setup = position.setup();
        symmetries = position.board().symmetries();
        long leastStones = Long.MAX_VALUE;
        long leastRest = 0;
        int found = 0;
        for (int i = 0; i < symmetries.size(); i++) {
            Symmetry turn = symmetries.get(i);
            long stones = ((long) turn.points(setup.white()) << 32) | turn.points(setup.black());
            if (stones > leastStones) continue;
            long rest = greyAndBans(setup, turn);
            if (stones < leastStones || rest < leastRest) {
                leastStones = stones;
                leastRest = rest;
                found = 0;
            }
            if (rest == leastRest) found |= 1 << i;
        }
        long state = ((long) setup.rules().toString().hashCode() << 32)
                | ((long) setup.whiteHand() << 16)
                | ((long) setup.blackHand() << 8)
                | ((long) setup.phase().ordinal() << 1)
                | setup.turn().ordinal();
        hash = mix(mix(mix(state) + leastStones) + leastRest);
        turns = found;
    }

    private static long greyAndBans(Setup setup, Symmetry turn) {
        long sum = turn.points(setup.grey());
        for (Ban ban : setup.bans())
            sum += mix(8L * turn.apply(ban.pattern()).index()
                    + 2L * ban.turns()
                    + ban.side().ordinal());
        return sum;
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    boolean isSame(PositionKey other) {
        return hash == other.hash;
    }

    /** The term of a game that ends here, with which that of every move begins. */
    BytesRef prefix() {
        return new BytesRef(ByteBuffer.allocate(Long.BYTES).putLong(hash).array());
    }

    BytesRef term(Move move) {
        long least = Long.MAX_VALUE;
        for (int rest = turns; rest != 0; rest &= rest - 1)
            least = Math.min(
                    least, PackedMove.pack(move.transform(symmetries.get(Integer.numberOfTrailingZeros(rest)))));
        ByteBuffer term = ByteBuffer.allocate(Long.BYTES + 2 + move.takes().size())
                .putLong(hash)
                .put((byte) PackedMove.from(least))
                .put((byte) PackedMove.to(least));
        for (int rest = PackedMove.takes(least); rest != 0; rest &= rest - 1)
            term.put((byte) Integer.numberOfTrailingZeros(rest));
        return new BytesRef(term.array());
    }
}
