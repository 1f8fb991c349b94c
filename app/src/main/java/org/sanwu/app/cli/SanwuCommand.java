package org.sanwu.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.home.DataFolder;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command shares: its streams, the data folder, progress and exit statuses. */
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
abstract class SanwuCommand implements Callable<Integer> {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    private static final int PRINTS_TO_A_CHECK = 256;

    @Spec
    private CommandSpec spec;

    private @Nullable DataFolder folder;
    private @Nullable TerminalMonitor monitor;
    private volatile boolean tablesChanged;
    private int prints;

    /** Does the work and returns the exit status. A {@link FaultException} becomes a message and a status. */
    abstract int run();

    @Override
    public final Integer call() {
        try {
            int status = run();
            if (tablesChanged) catalogue();
            return status;
        } finally {
            if (monitor != null) monitor.clear();
            if (folder != null) folder.close();
        }
    }

    private Sanwu root() {
        return (Sanwu) spec.root().userObject();
    }

    Terminal terminal() {
        return root().terminal;
    }

    /** Standard output. Once it takes no more, as after {@code | head}, the command is soon cancelled. */
    PrintWriter out() {
        if (monitor != null) monitor.clear();
        // Asking flushes, which is too dear for every row.
        if (++prints % PRINTS_TO_A_CHECK == 0 && terminal().out().checkError()) throw new CancellationException();
        return terminal().out();
    }

    PrintWriter err() {
        out().flush();
        return terminal().err();
    }

    /** Prints a line to standard error at once. */
    void tell(String line) {
        if (monitor != null) monitor.clear();
        terminal().tell(line);
    }

    /** Prints a line for people, which under {@code --tsv} must keep out of the rows. */
    void say(String line) {
        if (tsv()) tell(line);
        else out().println(line);
    }

    boolean tsv() {
        return root().tsv;
    }

    /** Prints one {@code --tsv} row. Tabs, line ends and other control characters inside a cell become spaces. */
    void row(Object... cells) {
        StringJoiner row = new StringJoiner("\t", "", "\n");
        for (Object cell : cells) row.add(oneLine(cell.toString()));
        out().print(row);
    }

    /** A user's text with spaces for whatever would end a cell or a line, or give orders to a terminal. */
    static String oneLine(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (Character.isISOControl(letters[i]) || letters[i] == '\u2028' || letters[i] == '\u2029')
                letters[i] = ' ';
        }
        return new String(letters);
    }

    /** The cell of a row that holds a result. */
    static String result(Optional<Proof> value) {
        return value.map(proof -> proof.outcome().toString()).orElse("unknown");
    }

    /** The cell that holds the exact length of a win or a loss. */
    static Object plies(Optional<Proof> value) {
        return value.filter(proof -> proof.isExact() && proof.winner().isPresent())
                .<Object>map(Proof::plies)
                .orElse("-");
    }

    /** The data folder, opened on first use. Tables that the command solves in it are catalogued at the end. */
    DataFolder folder() {
        if (folder == null) {
            folder = DataFolder.open(root().home());
            folder.tables().addListener(() -> tablesChanged = true);
        }
        return folder;
    }

    /** Brings the catalogue in step with the table files, and returns what is wrong with any of them. */
    List<Fault> catalogue() {
        tablesChanged = false;
        return Catalogue.of(folder()).refresh(Monitor.NONE);
    }

    Values values() {
        return folder().values(monitor());
    }

    /** Shows progress on standard error. */
    Monitor monitor() {
        if (monitor == null) monitor = new TerminalMonitor(terminal());
        return monitor;
    }

    /** Runs the action on the position, or on each line of standard input for {@code -}. Returns the worst status. */
    int eachPosition(String argument, ToIntFunction<Position> action) {
        return eachLine(argument, line -> action.applyAsInt(Notation.position(line)));
    }

    /** As {@link #eachPosition} on the text. A bad line is reported with its number, and the rest still run. */
    int eachLine(String argument, ToIntFunction<String> action) {
        if (!argument.equals("-")) return action.applyAsInt(argument);
        InputLines lines = new InputLines(terminal());
        int worst = DONE;
        for (String line = lines.next(); line != null; line = lines.next()) {
            try {
                worst = Math.max(worst, action.applyAsInt(line));
            } catch (FaultException e) {
                tell(Text.of("cli.onLine", Long.toString(lines.number()), words(e)));
                worst = Math.max(worst, status(e));
            }
        }
        return worst;
    }

    static String words(FaultException e) {
        return e.faults().stream().map(Text::describe).collect(Collectors.joining(" "));
    }

    static String words(Optional<Proof> value) {
        return value.map(Text::describe).orElseGet(() -> Text.of("cli.unknown"));
    }

    static int status(FaultException e) {
        return e.fault().reason().badInput() ? BAD_INPUT : FAILED;
    }
}
