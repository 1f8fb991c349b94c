package org.sanwu.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.program.CrashLog;
import org.sanwu.app.program.Version;
import org.sanwu.app.text.Text;
import org.sanwu.db.home.DataFolder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The root command, with the options that every command takes. On its own it opens the workbench. */
@Command(name = "sanwu", synopsisSubcommandLabel = "[COMMAND]")
public final class Sanwu implements Callable<Integer> {

    private static final List<Class<?>> COMMANDS = List.of(
            MovesCommand.class,
            PlayCommand.class,
            PerftCommand.class,
            SolveCommand.class,
            OutcomesCommand.class,
            TablesCommand.class,
            VerifyCommand.class,
            ProbeCommand.class,
            SearchCommand.class,
            AnalyseCommand.class,
            ProveCommand.class,
            BookCommand.class,
            ReviewCommand.class,
            ConvertCommand.class,
            ImportCommand.class,
            StudiesCommand.class,
            GamesCommand.class,
            OpeningsCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ExportCommand.class,
            DiagramCommand.class,
            PuzzlesCommand.class,
            CheckCommand.class,
            RetroCommand.class,
            CompletionCommand.class);

    final Terminal terminal;
    private final Consumer<Path> window;

    @Option(names = "--tsv", scope = ScopeType.INHERIT)
    boolean tsv;

    @Option(names = "--home", paramLabel = "DIR", scope = ScopeType.INHERIT)
    @Nullable
    Path home;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(names = "--version")
    boolean version;

    private Sanwu(Terminal terminal, Consumer<Path> window) {
        this.terminal = terminal;
        this.window = window;
    }

    /** As {@link #run}, on the streams of this process and with the arguments of its main method. */
    public static int runAsProcess(Consumer<Path> window, String... args) {
        Terminal terminal = Terminal.ofProcess();
        try {
            return run(terminal, window, Arguments.ofProcess(args).toArray(String[]::new));
        } catch (FaultException refusal) {
            terminal.tell(SanwuCommand.words(refusal));
            return SanwuCommand.status(refusal);
        }
    }

    /** Runs one command and returns its exit status. With no command, {@code window} gets the data folder. */
    public static int run(Terminal terminal, Consumer<Path> window, String... args) {
        int status = execute(new Sanwu(terminal, window), args);
        if (!terminal.out().checkError()) return status;
        terminal.tell(Text.of("cli.outputLost"));
        return SanwuCommand.FAILED;
    }

    private static int execute(Sanwu sanwu, String... args) {
        Terminal terminal = sanwu.terminal;
        // Reading a command's annotations takes time, so only the one that is named is loaded.
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> args.length > 0 && name(type).equals(args[0]))
                .toList();
        boolean window = args.length == 0 || (args.length == 2 && args[0].equals("--home"));

        try {
            return sanwu.commandLine(named.isEmpty() && !window ? COMMANDS : named)
                    .execute(args);
        } catch (OutOfMemoryError e) {
            terminal.tell(
                    Text.of("cli.outOfMemory", new ByteSize(Runtime.getRuntime().maxMemory())));
            return SanwuCommand.FAILED;
        } catch (LinkageError | StackOverflowError e) {
            // A full or locked temporary folder keeps zstd from unpacking its library.
            return sanwu.failure(e);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** The command line with every command. */
    static CommandLine commandLine(Terminal terminal) {
        return new Sanwu(terminal, home -> {}).commandLine(COMMANDS);
    }

    private CommandLine commandLine(List<Class<?>> commands) {
        CommandLine root =
                new CommandLine(this).setResourceBundle(Text.language().bundle("commands.sanwu"));
        for (Class<?> type : commands) {
            root.addSubcommand(
                    new CommandLine(type).setResourceBundle(Text.language().bundle("commands." + name(type))));
        }
        return root.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((e, args) -> misuse(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(e));
    }

    private static String name(Class<?> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }

    private int misuse(ParameterException e) {
        if (e.getCause() instanceof FaultException fault) return failure(fault);
        terminal.tell(Misuse.describe(e));
        terminal.tell(Text.of("cli.seeHelp", e.getCommandLine().getCommandSpec().qualifiedName()));
        return SanwuCommand.BAD_INPUT;
    }

    private int failure(Throwable e) {
        // Only lost output cancels a command, and that is told at the end.
        if (e instanceof CancellationException) return SanwuCommand.FAILED;
        if (e instanceof FaultException faults) {
            terminal.tell(SanwuCommand.words(faults));
            return SanwuCommand.status(faults);
        }
        terminal.tell(Text.of("cli.unexpected", e.toString()));
        if (Files.isDirectory(home())) {
            CrashLog.write(home(), Thread.currentThread(), e)
                    .ifPresent(log -> terminal.tell(Text.of("cli.logged", log)));
        }
        return SanwuCommand.FAILED;
    }

    Path home() {
        return home != null ? home : DataFolder.defaultLocation();
    }

    @Override
    public Integer call() {
        if (version) {
            terminal.out().println("sanwu " + Version.current());
            return SanwuCommand.DONE;
        }
        window.accept(home());
        return SanwuCommand.DONE;
    }
}
