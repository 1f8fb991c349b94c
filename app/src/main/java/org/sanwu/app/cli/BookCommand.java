package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.book.BookFault;
import org.sanwu.analysis.engine.book.BookMaker;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "book")
final class BookCommand extends SanwuCommand {
    private static final int MOST_PLACEMENTS = 4;
    /** A whole book has far more to remember than one proof, and reads far more of the tables. */
    private static final ByteSize MEMORY = new ByteSize(Runtime.getRuntime().maxMemory() / 3);

    private static final long TABLE_CACHE_BYTES = Runtime.getRuntime().maxMemory() / 3;

    @Parameters(paramLabel = "RULES", arity = "1..*", descriptionKey = "rules")
    List<String> rulesNames = List.of();

    @Option(names = "--verify")
    boolean verify;

    @Option(names = "--sample", paramLabel = "N")
    @Nullable
    Integer sample;

    @Option(names = "--make", paramLabel = "DIR")
    @Nullable
    Path make;

    @Option(names = "--placements", paramLabel = "N")
    int placements = 1;

    @Option(names = "--threads", paramLabel = "N")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    int run() {
        List<Rules> all = rulesNames.stream().map(Notation::rules).toList();
        if (sample != null) CliFault.requireRange("--sample", sample, 1, Integer.MAX_VALUE);
        CliFault.requireRange("--placements", placements, 0, MOST_PLACEMENTS);
        CliFault.requireRange("--threads", threads, 1, 1024);
        if (make == null && !verify) {
            all.stream().map(BookCommand::shipped).toList().forEach(this::list);
            return DONE;
        }
        try (TableStore tables = TableStore.open(folder().tablesDirectory(), TABLE_CACHE_BYTES)) {
            Function<Proofs, PlacingProver> provers =
                    proofs -> new PlacingProver(Endings.of(tables), proofs, threads, MEMORY);
            List<Book> books = make == null
                    ? all.stream().map(BookCommand::shipped).toList()
                    : made(all, new BookMaker(make, provers));
            if (verify)
                return verify(
                        books.stream().flatMap(book -> chosen(book).stream()).toList(), provers.apply(Proofs.NONE));
            books.forEach(this::list);
            return DONE;
        }
    }

    private void list(Book book) {
        if (tsv()) chosen(book).forEach(entry -> row(entry.position(), entry.outcome()));
        else describe(book);
    }

    private static Book shipped(Rules rules) {
        return Book.shipped(rules).orElseThrow(() -> BookFault.NO_BOOK.exception(rules.toString()));
    }

    /** The shallow part of every book comes first, so that a run that is stopped leaves the most useful entries. */
    private List<Book> made(List<Rules> all, BookMaker maker) {
        List<Book> books = List.of();
        for (int depth = Math.min(1, placements); depth <= placements; depth++) {
            books = new ArrayList<>();
            for (Rules rules : all) books.add(maker.make(rules.start(), depth, BookMaker.ANSWERED, monitor()));
        }
        return books;
    }

    private List<Book.Entry> chosen(Book book) {
        List<Book.Entry> entries = book.entries().toList();
        if (sample == null || sample >= entries.size()) return entries;
        return new Random()
                .ints(0, entries.size())
                .distinct()
                .limit(sample)
                .sorted()
                .mapToObj(entries::get)
                .toList();
    }

    private int verify(List<Book.Entry> entries, PlacingProver prover) {
        int wrong = 0;
        for (int i = 0; i < entries.size(); i++) {
            Position position = entries.get(i).position();
            monitor().stage(position);
            Outcome proved = prover.outcome(position, monitor().part((double) i / entries.size(), 1.0 / entries.size()))
                    .orElseThrow(() -> BookFault.tablesMissing(position));
            if (tsv()) row(position, proved);
            if (proved == entries.get(i).outcome()) continue;
            tell(Text.of("book.wrong", position.toString(), entries.get(i).outcome(), proved));
            wrong++;
        }
        say(wrong == 0 ? Text.of("book.verified", entries.size()) : Text.of("book.refuted", entries.size(), wrong));
        return wrong == 0 ? DONE : FAILED;
    }

    /** For people the entries of the first two placements, or the sample, and how many there are in all. */
    private void describe(Book book) {
        Columns list = new Columns(3);
        for (Book.Entry entry : chosen(book)) {
            Position position = entry.position();
            if (sample == null && Book.placements(position) > 2) break;
            list.add(
                    position.toString(),
                    Proof.of(position, entry.outcome()),
                    book.move(position).map(Move::toString).orElse(""));
        }
        list.print(out());
        out().println("\n" + Text.of("book.size", book.rules(), book.size()));
    }
}
