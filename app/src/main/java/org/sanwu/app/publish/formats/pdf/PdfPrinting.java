package org.sanwu.app.publish.formats.pdf;

import java.awt.print.Book;
import java.awt.print.PrinterAbortException;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.IOException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.printing.PDFPageable;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.publish.PublishFault;

/** Sends a PDF to a printer. */
public final class PdfPrinting {
    private PdfPrinting() {}

    /** A job for the default printer, which may take a while to find; throws if there is none. */
    public static PrinterJob newJob() {
        PrinterJob job = PrinterJob.getPrinterJob();
        if (job.getPrintService() == null) throw PublishFault.NO_PRINTER.exception();
        return job;
    }

    public static void print(byte[] pdf, PrinterJob job, Monitor monitor) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFPageable pages = new PDFPageable(document);
            int count = pages.getNumberOfPages();
            Book book = new Book();
            for (int page = 0; page < count; page++) {
                book.append(
                        (graphics, format, index) -> {
                            if (monitor.cancelled()) throw new PrinterAbortException();
                            monitor.progress((double) index / count);
                            return pages.getPrintable(index).print(graphics, format, index);
                        },
                        pages.getPageFormat(page));
            }
            job.setPageable(book);
            job.print();
        } catch (PrinterException | IOException e) {
            monitor.throwIfCancelled();
            throw PublishFault.PRINTER_FAILED.exception(String.valueOf(e.getMessage()));
        }
    }
}
