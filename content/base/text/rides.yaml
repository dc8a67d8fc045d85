# The summary of a ride
rides_well_ridden: Well ridden, {name}!
rides_whose: "{name}’s ride"
rides_when: "{day} {year} at {time}"
rides_simulated: Simulated
rides_time: ride time
rides_distance: km ridden
rides_climb: m climbed
rides_mean_power: average watts
rides_best_power: best watts
rides_work: kJ of work
rides_mean_heart: average bpm
rides_mean_cadence: average rpm
rides_estimate: "≈ estimated, not measured"
rides_power: Power
rides_heart: Heart rate
rides_height: Height
rides_w: W
rides_bpm: bpm
rides_m: m
rides_range: "{low} to {high}"
rides_at: At {time}
rides_no_chart: Nothing was measured on this ride.
rides_look: Look along the ride
rides_effort_zones: Time in effort zones
rides_heart_zones: Time in heart zones
rides_show_effort: Effort zones
rides_show_heart: Heart zones
rides_zone_1: 1 · Easy
rides_zone_2: 2 · Steady
rides_zone_3: 3 · Brisk
rides_zone_4: 4 · Hard
rides_zone_5: 5 · All out
rides_deeds: What your effort made
rides_built: "{count} built"
rides_gathered: "{count} gathered"
rides_others: Other things
rides_more: +{count} more
rides_no_deeds: A ride for its own sake. Whatever you build or gather on the way is shown here.
rides_banked: "{time} of effort banked on the way"
rides_no_file: This ride is only an example, and has no file.
rides_written: FIT file
rides_writing: Writing
rides_failing: Not written yet; still trying

# Past rides
rides_title: Rides
rides_reading: Opening the logbook…
rides_none_title: The road is waiting
rides_none: Get on the bike and pedal. Every ride is kept here, with its chart, what it built and your totals for each week.
rides_open: Open
rides_page_back: Previous page
rides_this_week: This week
rides_last_week: Last week
rides_week_of: Week of {day} {month} {year}
rides_one: ride
rides_count: rides
rides_each_week: Hours ridden each week
rides_not_counted: Hours each week, without simulated rides
rides_skipped: Skipped
rides_skipped_about: "{name} {why}. It has been left as it is."

# Times and dates
rides_seconds: "{count} s"
rides_hours: "{hours} h {minutes}"
rides_day: "{weekday} {day} {month}"
rides_weekday_1: Mon
rides_weekday_2: Tue
rides_weekday_3: Wed
rides_weekday_4: Thu
rides_weekday_5: Fri
rides_weekday_6: Sat
rides_weekday_7: Sun
rides_month_1: Jan
rides_month_2: Feb
rides_month_3: Mar
rides_month_4: Apr
rides_month_5: May
rides_month_6: Jun
rides_month_7: Jul
rides_month_8: Aug
rides_month_9: Sep
rides_month_10: Oct
rides_month_11: Nov
rides_month_12: Dec
