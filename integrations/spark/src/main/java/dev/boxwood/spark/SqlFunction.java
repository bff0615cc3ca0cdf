package dev.boxwood.spark;

import java.io.Serializable;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF3;
import org.apache.spark.sql.api.java.UDF6;
import org.apache.spark.sql.api.java.UDF8;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A question as a SQL function. Spark calls those row by row, so each batch is of one row. */
final class SqlFunction implements Serializable {
  private final Task task;
  private transient Question.@Nullable Solver solver;

  SqlFunction(Task task) {
    this.task = task;
  }

  void registerForPoints(SparkSession spark, String name) {
    UDF3<Object, Object, Object, Object> ofPoint = this::answer;
    spark.udf().register(name, ofPoint, type());
  }

  void registerForRays(SparkSession spark, String name) {
    UDF6<Object, Object, Object, Object, Object, Object, Object> ofRay = this::answer;
    spark.udf().register(name, ofRay, type());
    UDF8<Object, Object, Object, Object, Object, Object, Object, Object, Object> ofSegment =
        this::answer;
    spark.udf().register(name + "_between", ofSegment, type());
  }

  private DataType type() {
    StructType columns = task.question().columns();
    return columns.size() == 1 ? columns.fields()[0].dataType() : columns;
  }

  // Each task has a copy of its own, but the driver's threads share one for tables of constants.
  private synchronized Object answer(@Nullable Object... arguments) {
    if (solver == null) {
      solver = task.start();
    }
    double[] inputs = new double[arguments.length];
    for (int place = 0; place < inputs.length; place++) {
      inputs[place] = Inputs.value(arguments[place], place);
    }
    Object[] cells = solver.solve(inputs, inputs.length).apply(0);
    return cells.length == 1 ? cells[0] : RowFactory.create(cells);
  }
}
