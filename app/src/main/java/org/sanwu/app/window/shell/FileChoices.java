package org.sanwu.app.window.shell;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;

/** Asks for files and folders, starting where the user last was. Extensions are given without the dot. */
public final class FileChoices {
    private static final String LAST = "files.directory";

    private final Component parent;
    private final Settings settings;

    FileChoices(Component parent, Settings settings) {
        this.parent = parent;
        this.settings = settings;
    }

    /** Files to read; none if the user cancels. */
    public List<Path> open(String title, String... extensions) {
        JFileChooser chooser = chooser(title);
        chooser.setMultiSelectionEnabled(true);
        if (extensions.length > 0) chooser.setFileFilter(filter(extensions));
        if (!approved(chooser, chooser.showOpenDialog(parent))) return List.of();
        return Stream.of(chooser.getSelectedFiles()).map(File::toPath).toList();
    }

    /** A file to write, which ends in one of the extensions and which the user has agreed to replace if it exists. */
    public Optional<Path> save(String title, String name, String... extensions) {
        JFileChooser chooser = chooser(title);
        chooser.setAcceptAllFileFilterUsed(false);
        for (String extension : extensions) chooser.addChoosableFileFilter(filter(extension));
        chooser.setSelectedFile(
                new File(name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", " ").strip()));
        while (approved(chooser, chooser.showSaveDialog(parent))) {
            String chosen = chooser.getSelectedFile().getPath();
            boolean complete = Stream.of(extensions)
                    .anyMatch(ending -> chosen.toLowerCase(Locale.ROOT).endsWith("." + ending));
            Path file = Path.of(
                    !complete && chooser.getFileFilter() instanceof FileNameExtensionFilter kind
                            ? chosen + "." + kind.getExtensions()[0]
                            : chosen);
            if (!Files.exists(file)
                    || Dialogs.confirm(
                            parent,
                            title,
                            Text.of("shell.replaceFile", file.getFileName()),
                            Text.of("shell.replace"))) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    public Optional<Path> folder(String title) {
        return folder(parent, title, settings.get(LAST, ""));
    }

    static Optional<Path> folder(@Nullable Component parent, String title, String start) {
        JFileChooser chooser = new JFileChooser(start.isEmpty() ? null : start);
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showOpenDialog(parent) != JFileChooser.APPROVE_OPTION) return Optional.empty();
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    private JFileChooser chooser(String title) {
        String last = settings.get(LAST, "");
        JFileChooser chooser = new JFileChooser(last.isEmpty() ? null : last);
        chooser.setDialogTitle(title);
        return chooser;
    }

    private boolean approved(JFileChooser chooser, int answer) {
        if (answer == JFileChooser.APPROVE_OPTION) settings.put(LAST, chooser.getCurrentDirectory());
        return answer == JFileChooser.APPROVE_OPTION;
    }

    private static FileNameExtensionFilter filter(String... extensions) {
        return new FileNameExtensionFilter(
                Stream.of(extensions).map(ending -> "*." + ending).collect(Collectors.joining(", ")), extensions);
    }
}
