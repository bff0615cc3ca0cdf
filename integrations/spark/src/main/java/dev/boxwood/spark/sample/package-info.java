/** A job to try with {@code spark-submit}, and to start your own from. */
@org.jspecify.annotations.NullMarked
package dev.boxwood.spark.sample;
