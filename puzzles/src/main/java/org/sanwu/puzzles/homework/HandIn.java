package org.sanwu.puzzles.homework;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.sanwu.analysis.fault.FaultException;

/**
 * What a pupil's page has put into a code. Its bytes are the version, the assignment (4), the name's length, the name in
 * UTF-8, each task's events as LEB128 numbers with a zero between tasks, and a CRC-32. They are written as one number in base 36.
 *
 * @param events for each task in turn, as {@link Marker} reads them; those not tried at the end are left out
 */
public record HandIn(int assignment, String name, List<List<Integer>> events) {
    private static final int VERSION = 1;
    private static final int FEWEST_BYTES = 10;
    /** Reading a number takes time by the square of its length. */
    private static final int MOST_DIGITS = 200_000;

    public HandIn {
        events = events.stream().map(List::copyOf).toList();
    }

    /** Reads a code's letters and digits; throws a {@link HomeworkFault}. */
    static HandIn parse(String digits) {
        if (digits.isEmpty() || digits.length() > MOST_DIGITS) throw HomeworkFault.MISTYPED.exception();
        byte[] bytes = new BigInteger(digits, 36).toByteArray();
        if (bytes.length < FEWEST_BYTES) throw HomeworkFault.MISTYPED.exception();
        int length = bytes.length - Integer.BYTES;
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        if ((int) checksum.getValue() != ByteBuffer.wrap(bytes).getInt(length))
            throw HomeworkFault.MISTYPED.exception();
        ByteBuffer in = ByteBuffer.wrap(bytes, 0, length);
        if (in.get() != VERSION) throw HomeworkFault.NEWER_CODE.exception();
        try {
            int assignment = in.getInt();
            byte[] name = new byte[Byte.toUnsignedInt(in.get())];
            in.get(name);
            return new HandIn(assignment, new String(name, StandardCharsets.UTF_8), events(in));
        } catch (BufferUnderflowException e) {
            throw new FaultException(HomeworkFault.DOES_NOT_FIT.with(), e);
        }
    }

    private static List<List<Integer>> events(ByteBuffer in) {
        List<List<Integer>> tasks = new ArrayList<>();
        while (in.hasRemaining()) {
            List<Integer> task = new ArrayList<>();
            for (int event = number(in); event != 0; event = in.hasRemaining() ? number(in) : 0) task.add(event);
            tasks.add(task);
        }
        return tasks;
    }

    private static int number(ByteBuffer in) {
        int number = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7F) << shift;
            if (next >= 0) return number;
        }
        throw HomeworkFault.DOES_NOT_FIT.exception();
    }
}
