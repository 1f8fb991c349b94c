package org.sanwu.analysis.engine.learning;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Game;

/**
 * The weights of one board's network. A unit adds up the weights of the {@link Inputs} that are on, and is silent if the
 * sum is negative. Even units count for the mover and odd ones against. A file is the weights as gzipped 16-bit numbers,
 * by stage, input and unit.
 */
public final class Network {
    static final int UNITS = 96;
    static final int SIZE = Inputs.STAGES * Inputs.COUNT * UNITS;

    /** A weight counts eighths of a score's unit. */
    static final int FINENESS = 8;

    /** Four units share a {@code long}, so that one addition serves them all. */
    static final int LONGS = UNITS / 4;

    private static final Map<Board, Network> SHIPPED = new ConcurrentHashMap<>();

    /** For each stage and input, what to add when it goes off, and then what to add when it comes on. */
    final long[] changes = new long[2 * SIZE / 4];

    Network(short[] weights) {
        for (int i = 0; i < SIZE; i++) {
            int off = i / UNITS * 2 * LONGS + i % UNITS / 4;
            long weight = (long) weights[i] << (Short.SIZE * (i % 4));
            changes[off] -= weight;
            changes[off + LONGS] += weight;
        }
    }

    static Network shipped(Board board) {
        return SHIPPED.computeIfAbsent(
                board,
                each -> new Network(read(Objects.requireNonNull(Network.class.getResourceAsStream(fileName(each))))));
    }

    /** Named for the game that has this board unless an option changes it. */
    static String fileName(Board board) {
        return Stream.of(Game.values())
                        .filter(game -> game.rules().board().equals(board))
                        .findFirst()
                        .orElseThrow() + ".weights";
    }

    /** Reads a file of weights, and closes it. */
    static short[] read(InputStream file) {
        try (file;
                InputStream in = new GZIPInputStream(file)) {
            short[] weights = new short[SIZE];
            ByteBuffer.wrap(in.readAllBytes()).asShortBuffer().get(weights);
            return weights;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
