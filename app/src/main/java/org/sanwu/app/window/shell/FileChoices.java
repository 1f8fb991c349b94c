package org.sanwu.app.window.shell;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Dialogs;

/** Asks for files and folders, starting where the user last was. Extensions are given without the dot. */
public final class FileChoices {
    private static final String LAST = "files.directory";

    private final Workbench workbench;

    FileChoices(Workbench workbench) {
        this.workbench = workbench;
    }

    /** Files to read; none if the user cancels. */
    public List<Path> open(String title, String... extensions) {
        JFileChooser chooser = chooser(title, last());
        chooser.setMultiSelectionEnabled(true);
        if (extensions.length > 0) chooser.setFileFilter(filter(extensions));
        if (!approved(chooser, chooser.showOpenDialog(workbench.window()))) return List.of();
        return Stream.of(chooser.getSelectedFiles()).map(File::toPath).toList();
    }

    /** A file to write, which ends in one of the extensions and which the user has agreed to replace if it exists. */
    public Optional<Path> save(String title, String name, String... extensions) {
        JFileChooser chooser = chooser(title, last());
        chooser.setAcceptAllFileFilterUsed(false);
        for (String extension : extensions) chooser.addChoosableFileFilter(filter(extension));
        chooser.setSelectedFile(
                new File(name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", " ").strip()));
        while (approved(chooser, chooser.showSaveDialog(workbench.window()))) {
            String chosen = chooser.getSelectedFile().getPath();
            boolean complete = Stream.of(extensions)
                    .anyMatch(ending -> chosen.toLowerCase(Locale.ROOT).endsWith("." + ending));
            Path file = Path.of(
                    !complete && chooser.getFileFilter() instanceof FileNameExtensionFilter kind
                            ? chosen + "." + kind.getExtensions()[0]
                            : chosen);
            if (!Files.exists(file)
                    || Dialogs.confirm(
                            workbench.window(),
                            title,
                            Text.of("shell.replaceFile", file.getFileName()),
                            Text.of("shell.replace"))) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    /** Asks for a file, and writes the text in the background. A failure leaves any earlier file whole. */
    public void saveText(String title, String name, String extension, Function<Monitor, String> text) {
        save(title, name + "." + extension, extension)
                .ifPresent(file -> workbench
                        .jobs()
                        .start(
                                Text.of("lessons.saving", file.getFileName()),
                                Jobs.step(monitor -> AtomicFile.write(file, text.apply(monitor))))
                        .onDone(done -> workbench.status().flash(Text.of("lessons.saved", file))));
    }

    public Optional<Path> folder(String title) {
        return folder(workbench.window(), title, last());
    }

    static Optional<Path> folder(@Nullable Component parent, String title, String start) {
        JFileChooser chooser = chooser(title, start);
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showOpenDialog(parent) != JFileChooser.APPROVE_OPTION) return Optional.empty();
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    private String last() {
        return workbench.settings().get(LAST, "");
    }

    private static JFileChooser chooser(String title, String start) {
        JFileChooser chooser = new JFileChooser(start.isEmpty() ? null : start);
        chooser.setDialogTitle(title);
        return chooser;
    }

    private boolean approved(JFileChooser chooser, int answer) {
        if (answer == JFileChooser.APPROVE_OPTION) workbench.settings().put(LAST, chooser.getCurrentDirectory());
        return answer == JFileChooser.APPROVE_OPTION;
    }

    private static FileNameExtensionFilter filter(String... extensions) {
        return new FileNameExtensionFilter(
                Stream.of(extensions).map(ending -> "*." + ending).collect(Collectors.joining(", ")), extensions);
    }
}
