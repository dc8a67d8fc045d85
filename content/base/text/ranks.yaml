why_lesson_words: "{text}"
why_next_rank: "Next rank: {rank}"
why_next_star: "Next: star {count}"
why_locked: "Comes with the rank of {rank}"
why_build_locked: "that takes {one}, which comes with the rank of {rank}"

why_lead_gather: "Gather {count} more {good} for {one}"
why_lead_home: "Ride home to build {one}"
why_lead_dismount: "Dismount to build {one}"
why_lead_build: "Build {one}"
why_lead_another: "Build another {thing}"
why_lead_target: "Raise the target for {good}, under Stocks"

why_need_people: "People: {have} of {count}"
why_need_beds: "Beds: {have} of {count}"
why_need_built: "{Thing}: {have} of {count}"
why_need_built_tag: "{thing} buildings: {have} of {count}"
why_need_made: "{Good} made: {have} of {count}"
why_need_happiness: "Happiness: {have} of {count} %"
why_need_ridden: "Ridden: {have} of {count} km"
why_need_wishes: "Wishes granted: {have} of {count}"
why_need_quests: "Quests done: {have} of {count}"
why_need_quests_taken: "Quests taken: {have} of {count}"
why_need_mounts: "Mounts caught: {have} of {count}"
why_need_landmarks: "Landmarks found: {have} of {count}"
why_need_happened: "{name}: {have} of {count}"
why_need_riding: "Practice: {have} of {count} s"
why_need_opened: "Screens opened: {have} of {count}"
why_need_sites: "Building sites: {have} of {count}"
why_need_helping: "Helping to build: {have} of {count}"
why_need_on_foot: "Riders on foot: {have} of {count}"
why_need_meeting: "People beside you: {have} of {count}"

village_rank: Rank
rank_now: now
rank_met: "{have} of {count}"
rank_unlocks: "Brings: {names}."
rank_reached: "New rank: {rank}!"
rank_brings: You can now build
star_earned: "{rank}: star {count}!"
star_about: There is always another star to earn.
skip_lessons: Skip the lessons
setting_guidance: Guidance
setting_guidance_about: Shows the lessons and the next step towards a rank. Switched off, everything that you do still counts.
