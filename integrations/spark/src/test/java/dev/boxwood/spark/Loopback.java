package dev.boxwood.spark;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.spark.launcher.JavaModuleOptions;
import org.apache.spark.sql.SparkSession;

/** Starts Spark so that it listens on the loopback address alone. */
final class Loopback {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final String ADDRESS = "127.0.0.1";
  private static final Map<String, Object> SETTINGS =
      Map.of(
          "spark.driver.host", ADDRESS,
          "spark.driver.bindAddress", ADDRESS,
          "spark.ui.enabled", "false");

  private Loopback() {}

  static SparkSession.Builder session(String master) {
    return SparkSession.builder().master(master).config(SETTINGS);
  }

  /** The JVM that spark-submit starts for a class of our jar, on the jars of SPARK_HOME. */
  static ProcessBuilder submit(String master, Class<?> main, Object... arguments) {
    ProcessBuilder process = new ProcessBuilder(JAVA, "-Xmx1g");
    List<String> command = process.command();
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(List.of("-cp", new File(System.getenv("SPARK_HOME"), "jars/*").getPath()));
    command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", master));
    SETTINGS.forEach((key, value) -> command.addAll(List.of("--conf", key + "=" + value)));
    command.addAll(List.of("--class", main.getName(), System.getProperty("bundle")));
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    return process;
  }
}
