package org.sanwu.app.window.homework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.puzzles.training.NameList;

class WorkbooksTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsTheSheetThatWasOpenLast(boolean xlsx) throws IOException {
        Path file = scratch.resolve("list");
        try (Workbook book = WorkbookFactory.create(xlsx);
                OutputStream out = Files.newOutputStream(file)) {
            book.createSheet("Last year");
            Sheet sheet = book.createSheet("This year");
            book.setActiveSheet(1);
            sheet.createRow(0).createCell(0).setCellValue("Club, spring");
            sheet.createRow(1);
            int number = 2;
            for (String name : new String[] {"姓名", "Li, Ming", "王芳"}) {
                Row row = sheet.createRow(number++);
                row.createCell(1).setCellValue(number);
                row.createCell(3).setCellValue(name);
            }
            book.write(out);
        }

        assertThat(NameList.read(Workbooks.text(file)).get(0).names()).containsExactly("Li, Ming", "王芳");
    }

    @Test
    void saysWhatToDoWithAnyOtherFile() throws IOException {
        Path file = Files.writeString(scratch.resolve("list.xlsx"), "PK\3\4\0 cut off");

        assertThatThrownBy(() -> Workbooks.text(file)).hasMessageContaining("LIST_NOT_TEXT");
    }
}
