package org.sanwu.puzzles.homework;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.puzzles.training.Pupil;

class LikenessTest {
    private static final List<Pupil> CLASS = Stream.of("Ann Lee", "Bo Lee", "Díaz, Carla", "王芳", "王小明", "007")
            .map(name -> new Pupil(name, name))
            .toList();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ann | Ann Lee
            Carla Diaz | Díaz, Carla
            芳芳 | 王芳
            3班王小明妈妈 | 王小明
            Lee |
            Anna |
            王 |
            :-) |
            """)
    void suggestsAPupilOnlyIfThereIsJustOneAlike(String typed, String meant) {
        assertThat(Likeness.likeliest(typed, CLASS).map(Pupil::name).orElse(null))
                .isEqualTo(meant);
    }
}
