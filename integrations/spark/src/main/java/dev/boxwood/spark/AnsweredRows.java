package dev.boxwood.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** A partition's rows, a batch at a time, with answers in place of the inputs at their end. */
final class AnsweredRows implements Iterator<Row> {
  private final Iterator<Row> source;
  private final int width;
  private final int batchRows;
  private final Question.Solver solver;
  private final List<Row> batch = new ArrayList<>();
  private double[] inputs = new double[0];
  private IntFunction<Object[]> answers;
  private int next;

  AnsweredRows(Iterator<Row> source, int width, Task task) {
    this.source = source;
    this.width = width;
    batchRows = task.question().batchRows();
    solver = task.start();
    answers = answerBatch();
  }

  @Override
  public boolean hasNext() {
    return next < batch.size() || source.hasNext();
  }

  @Override
  public Row next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    if (next == batch.size()) {
      answers = answerBatch();
    }
    Object[] answer = answers.apply(next);
    Row row = batch.get(next++);
    int kept = row.size() - width;
    Object[] cells = new Object[kept + answer.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = i < kept ? row.get(i) : answer[i - kept];
    }
    return RowFactory.create(cells);
  }

  private IntFunction<Object[]> answerBatch() {
    batch.clear();
    next = 0;
    while (batch.size() < batchRows && source.hasNext()) {
      batch.add(source.next());
    }
    if (inputs.length != batch.size() * width) {
      inputs = new double[batch.size() * width];
    }
    int at = 0;
    for (Row row : batch) {
      for (int place = 0, first = row.size() - width; place < width; place++) {
        inputs[at++] = Inputs.value(row.get(first + place), place);
      }
    }
    return solver.solve(inputs, width);
  }
}
