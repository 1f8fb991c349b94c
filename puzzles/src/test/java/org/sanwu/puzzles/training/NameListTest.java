package org.sanwu.puzzles.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Li Ming\n王芳\nAnn O'Neil\n",
                "sep=,\n# Spring term\nLi Ming\n王芳\nAnn O'Neil\n",
                "Li Ming, 王芳, Ann O'Neil",
                "Li Ming、王芳、Ann O'Neil",
                "1. Li Ming\r2.王芳\r\r3) Ann\u00A0 O'Neil ",
                "1\tLi Ming\tm\t2015-03-01\r\n2\t王芳\tf\t2014-01-09\r\n3\tAnn O'Neil\tf\t2015-11-30\r\n",
                "sep=;\nChess club, spring;;\n;;\nNo.;Name;Parent\n1;\"Li Ming\";Li Hua\n2;王芳;\"王\n军\"\n3;Ann O'Neil;Bo\nTotal;3;",
                "序号,姓 名,性别,序号,姓 名,性别\n1,Li Ming,男,3,Ann O'Neil,女\n2,王芳,女,,,",
                "First name,Last name,Age\nLi,Ming,9\n王,芳,10\nFirst name,Last name,Age\nAnn,O'Neil,9",
                "Name,Role,Level\nLi Ming,Student,good\n王芳,学生,average\nAnn O'Neil,Helper,good",
                "Li Ming\tStudent\n王芳\tStudent\nAnn O'Neil\tStudent",
                "Pupils,\nNo,Name\n1,Li Ming\n2,王芳\n3,Ann O'Neil",
                "Student,Name\n17,Li Ming\n18,王芳\n19,Ann O'Neil"
            })
    void findsTheNamesHoweverTheListWasKept(String text) {
        assertThat(NameList.read(text).get(0).names()).containsExactly("Li Ming", "王芳", "Ann O'Neil");
    }

    @Test
    void offersTheOtherColumnsToo() {
        assertThat(NameList.read("Name,English\n\"Li, Ming\",Tom\n'007,Sue"))
                .containsExactly(
                        new NameList(List.of(0), List.of("Li, Ming", "007")),
                        new NameList(List.of(1), List.of("Tom", "Sue")));
    }

    @Test
    void saysWhyAListCannotBeRead() {
        assertThat(NameList.read(" \n")).isEmpty();
        assertThat(NameList.read("No,Name\n1,\n2,")).isEmpty();
        assertThatThrownBy(() -> NameList.read("Ann\n\n\"Bo\nCy")).hasMessageContaining("LIST_OPEN_QUOTE[3]");
        assertThatThrownBy(() -> NameList.read("PK\3\4\0")).hasMessageContaining("LIST_NOT_TEXT");
    }
}
