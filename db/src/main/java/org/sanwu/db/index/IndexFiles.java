package org.sanwu.db.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.NIOFSDirectory;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.scan.SearchStage;

/**
 * An index on disk, which any number of processes share. Nothing stays open between two reads. A reader that finds it
 * behind takes the lock and becomes the one writer for a moment; one that finds it damaged starts it again.
 */
public final class IndexFiles {
    private static final String LOCK = "update.lock";
    private static final long WAIT_NANOS = 50_000_000L;
    private static final int BUFFER_MEGABYTES = 48;

    /** Held, since a logger that nobody holds forgets its level. */
    private static final Logger LUCENE_LOG = Logger.getLogger("org.apache.lucene");

    static {
        // On a Java newer than itself, Lucene tells the user to update it.
        LUCENE_LOG.setLevel(Level.SEVERE);
    }

    private final Path path;

    /** The files as they were when their checksums last passed. */
    private volatile Set<String> checked = Set.of();

    /** Work on an index that is sound and up to date. */
    @FunctionalInterface
    public interface Reading<T> {
        T from(IndexReader reader) throws IOException;
    }

    /** What brings an index in step with its source. Each commit notes how far it has come. */
    public interface Update {
        /** Whether a commit with these notes holds just what it should. */
        boolean isMetBy(Map<String, String> notes);

        /** Changes the documents and the notes. If it is cancelled it returns early, and what was finished is kept. */
        void apply(IndexWriter writer, Map<String, String> notes, Monitor monitor) throws IOException;
    }

    public IndexFiles(Path path) {
        this.path = path;
    }

    /** The update is asked for anew after waiting for the lock, as the database may have moved on meanwhile. */
    public <T> T read(Supplier<Update> updates, Reading<T> reading, Monitor monitor) {
        // A file that is cut short under a memory map would end the process.
        try (Directory directory = new NIOFSDirectory(path)) {
            Optional<DirectoryReader> existing = openIfSound(directory);
            if (existing.isPresent()) {
                try (DirectoryReader reader = existing.get()) {
                    if (updates.get().isMetBy(reader.getIndexCommit().getUserData())) return reading.from(reader);
                }
            }
            try (DirectoryReader reader = update(directory, updates, monitor)) {
                return reading.from(reader);
            }
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(path, e);
        }
    }

    private DirectoryReader update(Directory directory, Supplier<Update> updates, Monitor monitor) throws IOException {
        try (Lock lock = lock(directory, monitor)) {
            Optional<DirectoryReader> sound = openIfSound(directory);
            if (sound.isPresent()) {
                sound.get().close();
            } else {
                for (String file : directory.listAll()) {
                    if (!file.equals(LOCK) && Files.isRegularFile(path.resolve(file))) directory.deleteFile(file);
                }
            }
            lock.ensureValid();
            write(directory, updates.get(), monitor);
            return openIfSound(directory)
                    .orElseThrow(() -> new CorruptIndexException("damaged as it was written", path.toString()));
        }
    }

    /** The writer merges on the caller's thread, keeps documents in their order, and commits only at the end. */
    private static void write(Directory directory, Update update, Monitor monitor) throws IOException {
        monitor.stage(SearchStage.INDEXING);
        IndexWriterConfig config = new IndexWriterConfig(PositionFields.ANALYZER)
                .setMergeScheduler(new SerialMergeScheduler())
                .setMergePolicy(new LogByteSizeMergePolicy())
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setCommitOnClose(false);
        try (IndexWriter writer = new IndexWriter(directory, config)) {
            Map<String, String> notes = new HashMap<>();
            writer.getLiveCommitData().forEach(note -> notes.put(note.getKey(), note.getValue()));
            update.apply(writer, notes, monitor);
            writer.setLiveCommitData(notes.entrySet());
            writer.commit();
        }
        monitor.throwIfCancelled();
    }

    private static Lock lock(Directory directory, Monitor monitor) throws IOException {
        while (true) {
            try {
                return directory.obtainLock(LOCK);
            } catch (LockObtainFailedException held) {
                monitor.throwIfCancelled();
                LockSupport.parkNanos(WAIT_NANOS);
            }
        }
    }

    /** Empty if the index is missing, damaged or of a Lucene that this one cannot read. */
    private Optional<DirectoryReader> openIfSound(Directory directory) throws IOException {
        DirectoryReader reader = null;
        try {
            reader = DirectoryReader.open(directory);
            Set<String> sound = new HashSet<>();
            for (LeafReaderContext leaf : reader.leaves()) {
                List<String> files = ((SegmentReader) leaf.reader())
                        .getSegmentInfo().info.files().stream()
                                .map(name -> path.resolve(name).toFile())
                                .map(file -> file.getName() + " " + file.length() + " " + file.lastModified())
                                .toList();
                if (!checked.containsAll(files)) leaf.reader().checkIntegrity();
                sound.addAll(files);
            }
            checked = sound;
            return Optional.of(reader);
        } catch (IOException | RuntimeException unsound) {
            // Lucene reports some damage, such as a garbled codec name, with unchecked exceptions.
            if (reader != null) reader.close();
            return Optional.empty();
        }
    }
}
