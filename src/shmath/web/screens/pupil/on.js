/** Whether a lesson is being taught. @param {PupilView} view */
export const isOn = ({ lesson_round, warm_up, paused }) => lesson_round > 0 || warm_up || paused;
