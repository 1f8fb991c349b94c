package org.sanwu.app.window.homework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.puzzles.training.TrainingFault;

/** Class lists that were kept in Excel's own formats. */
final class Workbooks {
    private Workbooks() {}

    /** The sheet that was open last, as if it had been copied; throws {@link TrainingFault#LIST_NOT_TEXT}. */
    static String text(Path file) {
        DataFormatter cells = new DataFormatter();
        cells.setUseCachedValuesForFormulaCells(true);
        StringBuilder text = new StringBuilder();
        try (InputStream in = Files.newInputStream(file);
                Workbook book = WorkbookFactory.create(in)) {
            for (Row row : book.getSheetAt(book.getActiveSheetIndex())) {
                CSVFormat.TDF.printRecord(
                        text,
                        IntStream.range(0, row.getLastCellNum())
                                .mapToObj(column -> cells.formatCellValue(row.getCell(column)))
                                .toArray());
            }
        } catch (IOException | RuntimeException e) {
            // POI has many unchecked ways to say that a file is no workbook.
            throw new FaultException(TrainingFault.LIST_NOT_TEXT.with(), e);
        }
        return text.toString();
    }
}
