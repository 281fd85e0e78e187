package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.Effect.READS;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Parameter.LIMIT;
import static dev.veracity.core.request.Parameter.NAME;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.TEXT;

import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.expression.Outline;
import dev.veracity.core.job.RepairOperation;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.annotation.Nullable;

/** The operations that tell what there is to work with. */
final class ProfileRequests {
  private ProfileRequests() {}

  static List<Operation> all() {
    return List.of(
        many(
            "profiles",
            "The profiles that the caller may see, with their totals by state.",
            List.of(),
            ProfileRequests::profiles),
        one(
            "profile",
            "A profile's types, fields and MIMs, and the caller's rights in it.",
            READS,
            List.of(PROFILE),
            ProfileRequests::profile),
        one(
            "register",
            "Checks a profile's YAML text, which came from the named file, and registers it.",
            CHANGES,
            List.of(TEXT, NAME),
            ProfileRequests::register),
        one(
            "notify",
            "Mails what has failed since the profile's last mail, unless its cool-down lasts.",
            CHANGES,
            List.of(PROFILE, Parameter.VERSION),
            request -> request.operations().notices().send(request.caller(), request.profile())),
        many(
            "functions",
            "The functions of the expression language.",
            List.of(),
            (request, results) ->
                request
                    .operations()
                    .functions()
                    .describe()
                    .forEach(function -> results.accept(new LinkedHashMap<>(function)))),
        many(
            "repair-operations",
            "The repairs that can be picked from a list.",
            List.of(),
            (request, results) -> RepairOperation.describe().forEach(results)),
        one(
            "outline",
            "A condition as nested groups of rules, for a query builder.",
            READS,
            List.of(TEXT),
            request -> Outline.of(request.text(TEXT), request.operations().functions())),
        many(
            "log",
            "Who did what, newest first.",
            List.of(PROFILE, LIMIT),
            (request, results) ->
                request
                    .operations()
                    .log()
                    .list(request.caller(), optionalProfile(request), request.newest())
                    .forEach(results)));
  }

  @Nullable
  static String optionalProfile(Request request) {
    return request.has(PROFILE) ? request.profile().name() : null;
  }

  private static void profiles(Request request, Consumer<Map<String, Object>> results) {
    for (String name : request.operations().profiles().names()) {
      if (request.caller().has(Role.VIEWER, name)) {
        Map<InputType, Map<State, Long>> totals =
            request.operations().summary().totals(request.caller(), name);
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("name", name);
        map.put("records", totals.get(InputType.UDR));
        map.put("batches", totals.get(InputType.BATCH));
        results.accept(map);
      }
    }
  }

  private static Map<String, Object> profile(Request request) {
    Profile profile = request.profile();
    Map<String, Object> map = profile.toMap();
    Arrays.stream(Role.values())
        .filter(role -> request.caller().has(role, profile.name()))
        .forEach(role -> map.put("role", role.name()));
    map.put("masked", Mask.of(request.caller(), profile).hides());
    return map;
  }

  private static Map<String, Object> register(Request request) {
    request.caller().requireTrusted("Registering a profile");
    Profiles profiles = request.operations().profiles();
    Profile profile = profiles.register(request.text(TEXT), request.text(NAME));
    return Map.of(
        "name",
        profile.name(),
        "version",
        Profiles.hash(profile),
        "current",
        profiles.isCurrent(profile));
  }
}
