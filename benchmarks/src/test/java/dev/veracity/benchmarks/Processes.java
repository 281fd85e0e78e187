package dev.veracity.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts every contender on the same JVM, with the same flags. */
final class Processes {
  static final List<String> JVM_FLAGS =
      List.of(
          "-Xmx256m",
          "-XX:+UseParallelGC",
          "-XX:-UsePerfData",
          "-XX:FreqInlineSize=70",
          "-XX:MetaspaceSize=64m");

  private static final String JAVA_HOME = System.getProperty("java.home");

  /** The JDK's own class archive overrides the launcher's, a head start that the others lack. */
  private static final String SAME_ARCHIVE =
      "-XX:SharedArchiveFile=" + Path.of(JAVA_HOME, "lib", "server", "classes.jsa");

  private static final int MOST_MINUTES = 30;

  private final Path project;
  private final String baselineClassPath;

  Processes(Path project) throws IOException {
    this.project = project;
    Path target = project.resolve("benchmarks/target");
    baselineClassPath =
        target.resolve("classes")
            + File.pathSeparator
            + Files.readString(target.resolve("baseline.classpath"));
  }

  List<String> commandLine(Object... arguments) {
    return with(List.of(project.resolve("veracity").toString()), arguments);
  }

  /** With no jar of Veracity on the class path. */
  List<String> baseline(Class<?> main, Object... arguments) {
    return with(java(baselineClassPath, main), arguments);
  }

  /** With Veracity on the class path. */
  List<String> application(Class<?> main, Object... arguments) {
    return with(java(System.getProperty("java.class.path"), main), arguments);
  }

  /** Returns the standard output, or throws with the standard error. */
  String run(List<String> command, Path folder) throws IOException, InterruptedException {
    Path output = folder.resolve("stdout");
    Path errors = folder.resolve("stderr");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("VERACITY_"));
    builder.environment().put("JAVA_HOME", JAVA_HOME);
    builder.environment().put("JAVA_OPTS", String.join(" ", JVM_FLAGS) + " " + SAME_ARCHIVE);
    Process process = builder.start();
    if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
      process.destroyForcibly().waitFor();
      throw new IOException(
          "The process was stopped after "
              + MOST_MINUTES
              + " minutes:\n"
              + Files.readString(errors));
    }
    if (process.exitValue() != 0) {
      throw new IOException(
          "The process ended with status "
              + process.exitValue()
              + ":\n"
              + Files.readString(errors));
    }
    return Files.readString(output);
  }

  private static List<String> java(String classPath, Class<?> main) {
    List<String> command = new ArrayList<>(JVM_FLAGS);
    command.add(0, Path.of(JAVA_HOME, "bin", "java").toString());
    Collections.addAll(command, SAME_ARCHIVE, "-cp", classPath, main.getName());
    return command;
  }

  private static List<String> with(List<String> program, Object... arguments) {
    List<String> command = new ArrayList<>(program);
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    return command;
  }
}
