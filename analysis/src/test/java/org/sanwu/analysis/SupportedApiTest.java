package org.sanwu.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Programs written against a release keep compiling and linking. The lists under {@code api} are never written anew. */
class SupportedApiTest {
    private static final String ROOT = "org.sanwu.analysis.";

    /** Prints the list for a new release, given the names of the supported packages' classes. */
    public static void main(String[] names) {
        Stream.of(names).flatMap(SupportedApiTest::signatures).sorted().forEach(System.out::println);
    }

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        List<String> released = Files.readAllLines(Path.of("src/test/resources/api/0.1.0.txt"));
        Set<String> present = released.stream()
                .map(line -> line.substring(0, line.indexOf(' ')))
                .distinct()
                .flatMap(SupportedApiTest::signatures)
                .collect(Collectors.toSet());

        assertThat(released)
                .hasSizeGreaterThan(400)
                .filteredOn(line -> !present.contains(line))
                .isEmpty();
    }

    private static Stream<String> signatures(String name) {
        Class<?> type;
        try {
            type = Class.forName(ROOT + name);
        } catch (ClassNotFoundException e) {
            return Stream.empty();
        }
        if (!Modifier.isPublic(type.getModifiers())) return Stream.empty();
        Stream<String> members = Stream.of(type.getConstructors(), type.getMethods(), type.getFields())
                .<Member>flatMap(Arrays::stream)
                .filter(member -> member.getDeclaringClass().getName().startsWith(ROOT) && !member.isSynthetic())
                .map(member -> member instanceof Executable code
                        ? code.toGenericString()
                        : ((Field) member).toGenericString());
        Stream<String> parents = Stream.of(type.getGenericInterfaces()).map(parent -> "is a " + parent.getTypeName());
        return Stream.of(Stream.of(type.toGenericString()), parents, members)
                .flatMap(lines -> lines)
                .map(line -> name + " "
                        + line.replace(ROOT + name + ".", "")
                                .replaceAll("public |org\\.sanwu\\.analysis\\.|java\\.(lang|util)\\.", ""));
    }
}
