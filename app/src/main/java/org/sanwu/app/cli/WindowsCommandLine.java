package org.sanwu.app.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Does what Windows leaves to each program: it splits a command line by Microsoft's rules, and expands wildcards. */
public final class WindowsCommandLine {
    private WindowsCommandLine() {}

    public static List<String> arguments(String line) {
        List<String> arguments = new ArrayList<>();
        int at = 0;
        while (at < line.length()) at = isSpace(line.charAt(at)) ? at + 1 : readWord(line, at, arguments);
        return arguments;
    }

    /** Adds what the word at an index stands for, and returns the index after it. */
    private static int readWord(String line, int start, List<String> arguments) {
        StringBuilder word = new StringBuilder();
        boolean quoted = false;
        boolean wild = false;
        int backslashes = 0;
        int at = start;
        for (; at < line.length() && (quoted || !isSpace(line.charAt(at))); at++) {
            char letter = line.charAt(at);
            if (letter == '"') {
                // Before a quote, two backslashes stand for one, and an odd one makes the quote a letter.
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) word.append(letter);
                else if (quoted && line.startsWith("\"", at + 1)) word.append(line.charAt(++at));
                else quoted = !quoted;
            } else {
                word.append(letter);
                wild |= !quoted && (letter == '*' || letter == '?');
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        List<String> files = wild ? matching(word.toString()) : List.of();
        arguments.addAll(files.isEmpty() ? List.of(word.toString()) : files);
        return at;
    }

    private static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\t';
    }

    private static List<String> matching(String pattern) {
        String folder = pattern.substring(0, Math.max(pattern.lastIndexOf('\\'), pattern.lastIndexOf('/')) + 1);
        String glob = pattern.substring(folder.length()).replaceAll("[\\[\\]{}]", "\\\\$0");
        List<String> files = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(folder), glob)) {
            found.forEach(file -> files.add(folder + file.getFileName()));
        } catch (IOException | InvalidPathException noSuchFolder) {
            return List.of();
        }
        files.sort(null);
        return files;
    }
}
