package org.sanwu.analysis.endgames.numbering;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Numberings that are built on first use and then shared, for as long as memory is not short. */
public final class Kept<T> {
    private final Map<List<Object>, SoftReference<T>> kept = new HashMap<>();

    public synchronized T get(Supplier<T> builder, Object... key) {
        SoftReference<T> reference = kept.get(List.of(key));
        T value = reference == null ? null : reference.get();
        if (value == null) {
            value = builder.get();
            kept.put(List.of(key), new SoftReference<>(value));
        }
        return value;
    }
}
