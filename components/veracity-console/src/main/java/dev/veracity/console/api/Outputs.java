package dev.veracity.console.api;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.file.OwnerOnly;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.user.User;
import dev.veracity.core.work.Hashes;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The files in the home that hold the good rows of uploads and the rows that were collected or
 * deployed.
 */
final class Outputs {
  private static final Pattern NAME = Pattern.compile("[\\w-]{1,100}\\.(csv|jsonl)");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

  private final Path root;
  private final ActivityLog log;
  private final Clock clock;

  Outputs(Path home, ActivityLog log, Clock clock) {
    this.root = home.resolve("outputs");
    this.log = log;
    this.clock = clock;
  }

  /** A path that no file has, in a folder that only the home's owner can enter. */
  Path newPath(Profile profile, String stem, String format) throws IOException {
    String unique = UUID.randomUUID().toString().substring(0, 8);
    return OwnerOnly.folder(folder(profile))
        .resolve(plain(stem) + "-" + TIME.format(clock.instant()) + "-" + unique + "." + format);
  }

  /** The rows came from this user, who may therefore have them back, masked or not. */
  void markUploader(Path output, User user) throws IOException {
    OwnerOnly.restrict(Files.writeString(uploaderNote(output), user.id()));
  }

  List<Map<String, Object>> list(User user, Profile profile) {
    user.caller().require(Role.OPERATOR, profile.name());
    Mask.of(user.caller(), profile).requireNone("A kept file");
    File[] files = folder(profile).toFile().listFiles((in, name) -> NAME.matcher(name).matches());
    return Arrays.stream(files == null ? new File[0] : files)
        .map(Outputs::describe)
        .sorted(Comparator.comparing(file -> (Instant) file.get("time"), Comparator.reverseOrder()))
        .collect(Collectors.toList());
  }

  InputStream open(User user, Profile profile, String name) throws IOException {
    Path output = find(user, profile, name);
    log.add(user.name(), profile.name(), "download", "output " + name, Map.of());
    return Files.newInputStream(output);
  }

  void delete(User user, Profile profile, String name) throws IOException {
    Path output = find(user, profile, name);
    log.add(user.name(), profile.name(), "delete-output", name, Map.of());
    Files.deleteIfExists(output);
    Files.deleteIfExists(uploaderNote(output));
  }

  private Path find(User user, Profile profile, String name) throws IOException {
    user.caller().require(Role.OPERATOR, profile.name());
    Path output = NAME.matcher(name).matches() ? folder(profile).resolve(name) : null;
    if (output == null || !isUploader(user, output)) {
      Mask.of(user.caller(), profile).requireNone("A kept file");
    }
    if (output == null || !Files.isRegularFile(output)) {
      throw new NotFoundException(
          "The profile " + profile.name() + " has no kept file '" + name + "'.");
    }
    return output;
  }

  private static boolean isUploader(User user, Path output) throws IOException {
    Path note = uploaderNote(output);
    return Files.exists(note) && Files.readString(note).equals(user.id());
  }

  private static Path uploaderNote(Path output) {
    return output.resolveSibling("." + output.getFileName() + ".uploader");
  }

  /** The hash keeps apart profiles whose names a file system takes for the same. */
  private Path folder(Profile profile) {
    return root.resolve(plain(profile.name()) + "-" + Hashes.of(profile.name()).substring(0, 12));
  }

  private static String plain(String name) {
    String plain = name.replaceAll("\\W+", "-").replaceAll("^-|-$", "");
    return plain.isEmpty() ? "rows" : plain.substring(0, Math.min(plain.length(), 60));
  }

  private static Map<String, Object> describe(File file) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", file.getName());
    map.put("bytes", file.length());
    map.put("time", Instant.ofEpochMilli(file.lastModified()));
    return map;
  }
}
