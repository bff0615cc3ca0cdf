/** Queries on Spark's data sets. Start at {@link dev.boxwood.spark.SparkBvh}. */
@org.jspecify.annotations.NullMarked
package dev.boxwood.spark;
