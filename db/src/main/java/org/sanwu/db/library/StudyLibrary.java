package org.sanwu.db.library;

import static org.sanwu.db.schema.Tables.LIBRARY;
import static org.sanwu.db.schema.Tables.STUDY;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.Database;
import org.sanwu.db.home.HomeFault;

/**
 * The studies of a data folder. Any thread and process may use it, and every method waits for the database.
 *
 * <p>Each change gets a revision that no other has had. Whoever keeps a copy catches up by comparing revisions: the
 * library's, then each study's, then each chapter's. Compare them for equality, as a recovery turns them back.
 */
public final class StudyLibrary {
    private static final int CHAPTERS_TO_A_BATCH = 250;

    /** Asking for one chapter costs about as much as reading this many together. */
    private static final int CHAPTERS_TO_A_QUERY = 20;

    private final Path folder;
    private final Database database;

    private StudyLibrary(DataFolder folder) {
        this.folder = folder.path();
        database = folder.database();
    }

    public static StudyLibrary of(DataFolder folder) {
        return folder.service(StudyLibrary.class, StudyLibrary::new);
    }

    /** The studies outside the bin, by id. */
    public List<StudyEntry> list() {
        return entries(STUDY.BINNED.isFalse());
    }

    public List<StudyEntry> bin() {
        return entries(STUDY.BINNED.isTrue());
    }

    /** A study, in the bin or not. */
    public Optional<StudyEntry> entry(long id) {
        return entries(STUDY.ID.eq(id)).stream().findFirst();
    }

    /** The study with this {@link StudyEntry#key()}, in the bin or not. */
    public Optional<StudyEntry> entry(String key) {
        return entries(STUDY.STUDY_KEY.eq(key)).stream().findFirst();
    }

    private List<StudyEntry> entries(Condition condition) {
        return database.read(sql -> {
            try {
                return new StudyRows(sql).entries(condition);
            } catch (FaultException unreadablePosition) {
                throw new FaultException(HomeFault.DAMAGED.with(folder), unreadablePosition);
            }
        });
    }

    /** A study, in the bin or not; throws {@link LibraryFault#NO_SUCH_STUDY}. */
    public StoredStudy load(long id) {
        return database.read(sql -> {
            StudyEntry entry = entry(id).orElseThrow(() -> LibraryFault.NO_SUCH_STUDY.exception(id));
            List<Chapter> chapters = new ChapterRows(sql, id)
                    .read(null).stream().map(text -> text.parse(folder)).toList();
            if (chapters.size() != entry.chapters()) throw HomeFault.DAMAGED.exception(folder);
            return new StoredStudy(
                    id, entry.revision(), new Study(entry.title(), entry.tags(), entry.headers(), chapters));
        });
    }

    /** One chapter, without reading the others. */
    public Optional<Chapter> chapter(long id, String chapterId) {
        return database.read(sql -> new ChapterRows(sql, id).read(chapterId)).stream()
                .findFirst()
                .map(text -> text.parse(folder));
    }

    /** Those of these chapters that the study has. Each is parsed as the stream comes to it, so any number fit in memory. */
    public Stream<Chapter> chapters(StudyEntry study, Collection<String> chapterIds) {
        Set<String> wanted = new HashSet<>(chapterIds);
        List<ChapterRows.Text> texts = database.read(sql -> {
            ChapterRows rows = new ChapterRows(sql, study.id());
            return wanted.size() > study.chapters() / CHAPTERS_TO_A_QUERY
                    ? rows.read(null)
                    : chapterIds.stream().flatMap(id -> rows.read(id).stream()).toList();
        });
        return texts.stream().filter(text -> wanted.contains(text.id())).map(text -> text.parse(folder));
    }

    /** Adds a study, whole or not at all. */
    public StoredStudy add(Study study) {
        return add(Origin.now(0), study);
    }

    /** Adds studies, each whole or not at all, and tells of each once it is stored. Many share a transaction. */
    public void addAll(List<Study> studies, Monitor monitor, Consumer<StoredStudy> added) {
        for (int done = 0; done < studies.size(); ) {
            monitor.throwIfCancelled();
            List<Study> rest = studies.subList(done, studies.size());
            List<StoredStudy> batch = database.writeAndGet(sql -> addSome(rest));
            batch.forEach(added);
            done += batch.size();
            monitor.progress((double) done / studies.size());
        }
    }

    private List<StoredStudy> addSome(List<Study> studies) {
        List<StoredStudy> batch = new ArrayList<>();
        for (int chapters = 0; batch.size() < studies.size() && chapters < CHAPTERS_TO_A_BATCH; ) {
            Study study = studies.get(batch.size());
            batch.add(add(study));
            chapters += study.chapters().size();
        }
        return batch;
    }

    /** Tells apart the studies that the library has already, outside the bin and with the same title and content. */
    public Arrivals sort(List<Study> studies, Monitor monitor) {
        return database.read(sql -> Arrivals.of(sql, studies, id -> load(id).study(), monitor));
    }

    /** Adds a study from a backup, unless it is here. If it has changed since, neither version gives way. */
    public void restore(@Nullable Origin known, Study study) {
        Origin origin = known == null ? Origin.now(0) : known;
        Optional<StudyEntry> here = entry(origin.key());
        if (known != null && here.isEmpty()) {
            add(origin, study);
            return;
        }
        if (here.isPresent() && load(here.get().id()).study().sameContent(study)) return;
        // The copy's key comes from its text, so a second run finds it.
        String key = UUID.nameUUIDFromBytes(Pgn.write(study).getBytes(StandardCharsets.UTF_8))
                .toString();
        if (entry(key).isEmpty())
            add(new Origin(0, key, origin.created(), origin.changed(), origin.binned()), study.withNewIds());
    }

    private StoredStudy add(Origin origin, Study study) {
        List<ChapterRows.Text> texts =
                study.chapters().stream().map(ChapterRows.Text::of).toList();
        return change((sql, revision) -> {
            long id = new StudyRows(sql).insert(origin, study, revision);
            new ChapterRows(sql, id).insert(texts, 0, revision);
            return new StoredStudy(id, revision, study);
        });
    }

    /**
     * Writes what differs between a study as it was loaded or last saved and its edited version.
     *
     * <p>If somebody else has changed it meanwhile, both edits are kept, and the result holds another study than
     * {@code edited}: go on from that one. If they have deleted it for good, it comes back.
     */
    public StoredStudy save(StoredStudy base, Study edited) {
        if (edited.equals(base.study())) return base;
        long id = base.id();
        return change((sql, revision) -> {
            Long current = sql.select(STUDY.REVISION)
                    .from(STUDY)
                    .where(STUDY.ID.eq(id))
                    .fetchOne(STUDY.REVISION);
            if (current == null) return add(Origin.now(id), edited);
            Study stored = current == base.revision() ? base.study() : load(id).study();
            Study merged = stored.equals(base.study()) ? edited : Merge.of(base.study(), edited, stored);
            new StudyRows(sql).update(id, stored, merged, revision);
            new ChapterRows(sql, id).update(stored, merged, revision);
            return new StoredStudy(id, revision, merged);
        });
    }

    public StoredStudy duplicate(long id, String title) {
        return add(load(id).study().withNewIds().withTitle(title));
    }

    public void moveToBin(long id) {
        setBinned(id, true);
    }

    public void restoreFromBin(long id) {
        setBinned(id, false);
    }

    private void setBinned(long id, boolean binned) {
        int found = change((sql, revision) -> sql.update(STUDY)
                .set(STUDY.BINNED, binned)
                .set(STUDY.REVISION, revision)
                .where(STUDY.ID.eq(id))
                .execute());
        if (found == 0) throw LibraryFault.NO_SUCH_STUDY.exception(id);
    }

    /** Deletes a study if it is in the bin, which another process may have taken it out of. */
    public void deleteForGood(long id) {
        change((sql, revision) -> {
            int deleted = sql.deleteFrom(STUDY)
                    .where(STUDY.ID.eq(id), STUDY.BINNED.isTrue())
                    .execute();
            if (deleted > 0) new ChapterRows(sql, id).deleteAll();
            return deleted;
        });
    }

    /** The revision of the latest change by any process. It is cheap enough to ask every second. */
    public long revision() {
        return database.read(sql -> sql.fetchSingle(LIBRARY).getRevision());
    }

    /** The revision of each study outside the bin, by id. */
    public Map<Long, Long> revisions() {
        return database.read(sql -> sql.select(STUDY.ID, STUDY.REVISION)
                .from(STUDY)
                .where(STUDY.BINNED.isFalse())
                .orderBy(STUDY.ID)
                .fetchMap(STUDY.ID, STUDY.REVISION));
    }

    /** The revision of each chapter of a study, by id and in their order. */
    public Map<String, Long> chapterRevisions(long id) {
        return database.read(sql -> new ChapterRows(sql, id).revisions());
    }

    private <T> T change(BiFunction<DSLContext, Long, T> work) {
        return database.writeAndGet(sql -> work.apply(sql, new StudyRows(sql).nextRevision()));
    }
}
