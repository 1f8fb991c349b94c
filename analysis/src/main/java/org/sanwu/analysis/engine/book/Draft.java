package org.sanwu.analysis.engine.book;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.sanwu.analysis.engine.proving.PlacingKey;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.FileFault;

/** A book in the making, which starts from its file and is saved to it every half minute. Thread-safe. */
final class Draft implements Proofs {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(30);

    private final Path folder;
    private final Rules rules;
    private final Map<Long, Outcome> results = new ConcurrentHashMap<>();
    private final Set<Long> answers = ConcurrentHashMap.newKeySet();
    private long savedAt = System.nanoTime();

    Draft(Path folder, Rules rules) {
        this.folder = folder;
        this.rules = rules;
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(folder, e);
        }
        if (!Files.exists(BookFile.in(folder, rules))) return;
        Book earlier = BookFile.read(folder, rules);
        earlier.entries().forEach(entry -> {
            results.put(PlacingKey.of(entry.position()), entry.outcome());
            if (earlier.followsAnswer(entry.position())) markAnswer(entry.position());
        });
    }

    @Override
    public Optional<Outcome> outcome(Position position) {
        return Optional.ofNullable(results.get(PlacingKey.of(position)));
    }

    @Override
    public synchronized void remember(Position position, Outcome outcome) {
        results.put(PlacingKey.of(position), outcome);
        if (System.nanoTime() - savedAt > BETWEEN_SAVES.toNanos()) save();
    }

    void markAnswer(Position after) {
        answers.add(PlacingKey.of(after));
    }

    boolean followsAnswer(Position position) {
        return answers.contains(PlacingKey.of(position));
    }

    synchronized Book save() {
        Book book = Book.of(rules, results, answers);
        BookFile.write(folder, book);
        savedAt = System.nanoTime();
        return book;
    }
}
